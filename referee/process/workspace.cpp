#include "referee/process/workspace.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/replace.hpp>

namespace maze {
namespace {

constexpr std::string_view root_mark = "{workspace}";
constexpr std::size_t most_copies = 2000;
constexpr std::size_t most_copied_bytes = 16 * mebibyte;

// Any change to a file or to a folder's entries replaces this time, and a confined bot cannot set it back.
constexpr time_t unchanged_time = 1'000'000'000;

std::string mirrored(const fs::path& root, const fs::path& path) { return root.native() + path.native(); }

void mark_unchanged(const std::string& path) {
  const std::array<timespec, 2> times{{{unchanged_time, 0}, {unchanged_time, 0}}};
  checked(utimensat(AT_FDCWD, path.c_str(), times.data(), 0), "prepare " + path);
}

bool has_unchanged_mark(const std::string& path) {
  struct stat status {};
  return lstat(path.c_str(), &status) == 0 && status.st_mtim.tv_sec == unchanged_time;
}

// In order, so that the same files are copied on every machine.
std::set<fs::path> entries_of(const fs::path& folder) {
  std::error_code unreadable;
  return {fs::directory_iterator(folder, unreadable), fs::directory_iterator()};
}

}  // namespace

std::string in_workspace(const fs::path& path) { return std::string(root_mark) + path.native(); }

WorkspaceLayout::WorkspaceLayout(fs::path start_folder) : start_folder_(std::move(start_folder)) {
  add_folder(start_folder_);
}

void WorkspaceLayout::add_folder(const fs::path& folder) {
  if (folders_.insert(folder).second) add_folder(folder.parent_path());
}

void WorkspaceLayout::add_own(const fs::path& path, const std::function<bool(const fs::path&)>& is_linked) {
  add_folder(path.parent_path());
  const bool has_room = copies_.size() + folders_.size() < most_copies && access(path.c_str(), R_OK) == 0;
  if (has_room && fs::is_directory(path)) {
    add_folder(path);
    for (const fs::path& entry : entries_of(path)) {
      if (fs::is_symlink(entry) || is_linked(entry)) {
        add_link(entry);
      } else {
        add_own(entry, is_linked);
      }
    }
  } else if (has_room && fs::is_regular_file(path) &&
             copied_bytes_ + fs::file_size(path) <= most_copied_bytes) {
    set_content(path, read_file(path, most_copied_bytes));
  } else {
    add_link(path);
  }
}

void WorkspaceLayout::set_content(const fs::path& file, std::string content) {
  add_folder(file.parent_path());
  links_.erase(file);
  copied_bytes_ += content.size();
  const fs::perms executable = fs::status(file).permissions() & fs::perms::owner_exec;
  copies_[file] = {std::move(content), fs::perms::owner_read | fs::perms::owner_write | executable};
}

void WorkspaceLayout::add_link(const fs::path& path) {
  if (folders_.contains(path)) {
    for (const fs::path& entry : entries_of(path)) add_link(entry);
    return;
  }
  const auto leads_to_it = [&](const fs::path& link) { return is_within(path, link); };
  const auto after = links_.upper_bound(path);
  if (copies_.contains(path) || (after != links_.begin() && leads_to_it(*std::prev(after)))) return;
  add_folder(path.parent_path());
  links_.insert(path);
}

void WorkspaceLayout::create(const fs::path& root) const {
  for (const fs::path& folder : folders_) fs::create_directory(mirrored(root, folder));
  for (const fs::path& link : links_) fs::create_symlink(link, mirrored(root, link));
  for (const auto& [file, copy] : copies_) {
    const std::string path = mirrored(root, file);
    const int flags = O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC;
    const Descriptor written(
        checked(open(path.c_str(), flags, static_cast<mode_t>(copy.permissions)), "write " + path));
    write_all(written.get(), copy.content, path);
    mark_unchanged(path);
  }
  for (const fs::path& folder : folders_) mark_unchanged(mirrored(root, folder));
}

bool WorkspaceLayout::is_unchanged(const fs::path& root) const {
  const auto is_folder_unchanged = [&](const fs::path& folder) {
    return has_unchanged_mark(mirrored(root, folder));
  };
  // On tmpfs, writing through a mapping can leave the time as it was.
  const auto is_copy_unchanged = [&](const auto& entry) {
    const std::string path = mirrored(root, entry.first);
    return has_unchanged_mark(path) && read_file(path, SIZE_MAX) == entry.second.content;
  };
  return std::ranges::all_of(folders_, is_folder_unchanged) &&
         std::ranges::all_of(copies_, is_copy_unchanged);
}

WorkspacePool::WorkspacePool(fs::path parent, Command command, WorkspaceLayout layout,
                             std::shared_ptr<const Confinement> confinement, Access access)
    : parent_(std::move(parent)),
      command_(std::move(command)),
      layout_(std::move(layout)),
      confinement_(std::move(confinement)),
      access_(std::move(access)) {
  access_.hidden.push_back(parent_);
}

std::unique_ptr<WorkspacePool::Workspace> WorkspacePool::create() const {
  auto workspace = std::make_unique<Workspace>(parent_);
  const fs::path& root = workspace->root.path();
  layout_.create(root);

  Command& command = workspace->command = command_;
  for (auto* texts : {&command.words, &command.environment}) {
    for (std::string& text : *texts) boost::replace_all(text, root_mark, root.native());
  }
  command.folder = normal_path(mirrored(root, layout_.start_folder()));
  for (const std::string prefix : {"HOME=", "TMPDIR="}) {
    const auto sets_it = [&](const std::string& variable) { return variable.starts_with(prefix); };
    if (std::ranges::none_of(command.environment, sets_it))
      command.environment.push_back(prefix + command.folder);
  }
  command.scratch_folder = root;
  command.scratch_bytes = folder_size(root, 1024 * mebibyte);
  if (confinement_) {
    Access access = access_;
    access.writable.push_back(root);
    command.sandbox = std::make_shared<Sandbox>(confinement_, access);
  }
  return workspace;
}

std::unique_ptr<WorkspacePool::Workspace> WorkspacePool::take() {
  std::unique_lock lock(mutex_);
  std::unique_ptr<Workspace> workspace;
  if (!idle_.empty()) {
    workspace = std::move(idle_.back());
    idle_.pop_back();
  }
  lock.unlock();

  return workspace && renew(*workspace) ? std::move(workspace) : create();
}

bool WorkspacePool::renew(const Workspace& workspace) const {
  const fs::path& root = workspace.root.path();
  if (layout_.is_unchanged(root)) return true;
  if (!empty_folder(root)) return false;
  layout_.create(root);
  return true;
}

void WorkspacePool::put_back(std::unique_ptr<Workspace> workspace) {
  const std::lock_guard lock(mutex_);
  idle_.push_back(std::move(workspace));
}

}  // namespace maze
