// The private folder in which a bot plays a match.
//
// It is a sparse mirror of the file system. The bot's own files are copied to ROOT/their/whole/path, other
// files that it may read are linked there, and it starts in the mirror of its usual folder. So relative
// paths lead where they would outside, and whatever it writes stays under ROOT.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <set>

#include "referee/io/folders.hpp"
#include "referee/process/command.hpp"
#include "referee/process/sandbox.hpp"

namespace maze {

// Text for a command or its environment, which becomes the path of that file's mirror in each workspace.
std::string in_workspace(const fs::path& path);

// What a workspace holds when a match starts. All paths are absolute and normal.
class WorkspaceLayout {
 public:
  explicit WorkspaceLayout(fs::path start_folder);

  // Copies up to 2,000 files and 16 MiB in all. The rest, and what `is_linked` picks, is linked.
  void add_own(const fs::path& path, const std::function<bool(const fs::path&)>& is_linked);
  void set_content(const fs::path& file, std::string content);
  // Call this last. Where the mirror has the folder already, its other entries are linked.
  void add_link(const fs::path& path);

  const fs::path& start_folder() const { return start_folder_; }
  void create(const fs::path& root) const;
  bool is_unchanged(const fs::path& root) const;

 private:
  struct Copy {
    std::string content;
    fs::perms permissions;
  };

  void add_folder(const fs::path& folder);

  fs::path start_folder_;
  std::set<fs::path> folders_;
  std::map<fs::path, Copy> copies_;
  std::set<fs::path> links_;
  std::size_t copied_bytes_ = 0;
};

// The workspaces of one bot. Making one and its sandbox costs as much as a short match, so they are used
// again. Threads may share it.
class WorkspacePool {
  struct Workspace {
    explicit Workspace(const fs::path& parent) : root(parent) {}
    ScratchFolder root;
    Command command;
  };

 public:
  // A workspace as its layout describes it, for one match.
  class Lease {
   public:
    explicit Lease(WorkspacePool& pool) : pool_(pool), workspace_(pool.take()) {}
    Lease(const Lease&) = delete;
    Lease& operator=(const Lease&) = delete;
    ~Lease() { pool_.put_back(std::move(workspace_)); }

    const Command& command() const { return workspace_->command; }
    // For another match in the same place. Returns false if what the last one left cannot be removed.
    bool renew() { return pool_.renew(*workspace_); }

   private:
    WorkspacePool& pool_;
    std::unique_ptr<Workspace> workspace_;
  };

  // `confinement` may be null.
  WorkspacePool(fs::path parent, Command command, WorkspaceLayout layout,
                std::shared_ptr<const Confinement> confinement, Access access);

 private:
  std::unique_ptr<Workspace> take();
  bool renew(const Workspace& workspace) const;
  void put_back(std::unique_ptr<Workspace> workspace);
  std::unique_ptr<Workspace> create() const;

  fs::path parent_;
  Command command_;
  WorkspaceLayout layout_;
  std::shared_ptr<const Confinement> confinement_;
  Access access_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Workspace>> idle_;
};

}  // namespace maze
