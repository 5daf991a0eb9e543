#include "referee/process/sandbox.hpp"

#include <fcntl.h>
#include <linux/capability.h>
#include <linux/landlock.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <algorithm>
#include <array>

namespace maze {
namespace {

// Spelled out, since the kernel that runs us may be newer than the headers that build us.
struct RulesetAttributes {
  std::uint64_t files;
  std::uint64_t network;
  std::uint64_t scopes;
};
constexpr std::uint64_t first_version_rights = (1U << 13U) - 1;
constexpr std::uint64_t refer_right = 1U << 13U;     // Version 2.
constexpr std::uint64_t truncate_right = 1U << 14U;  // Version 3.
constexpr std::uint64_t signal_scope = 1U << 1U;
constexpr int signal_scope_version = 6;

constexpr std::uint64_t read_rights =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr std::uint64_t write_rights =
    read_rights | truncate_right | refer_right | LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_MAKE_REG |
    LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_REMOVE_FILE | LANDLOCK_ACCESS_FS_REMOVE_DIR;
constexpr std::uint64_t rights_on_files = LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE |
                                          LANDLOCK_ACCESS_FS_WRITE_FILE | truncate_right;

// Not all of /usr or /etc: containers keep work in /usr/src, and /etc holds secrets.
constexpr std::array system_paths{"/bin",
                                  "/lib",
                                  "/lib64",
                                  "/usr/bin",
                                  "/usr/lib",
                                  "/usr/lib64",
                                  "/usr/libexec",
                                  "/usr/include",
                                  "/usr/share",
                                  "/usr/local/bin",
                                  "/usr/local/lib",
                                  "/usr/local/lib64",
                                  "/usr/local/libexec",
                                  "/usr/local/include",
                                  "/usr/local/share",
                                  "/etc/ld.so.cache",
                                  "/etc/localtime",
                                  "/etc/ssl/openssl.cnf",
                                  "/dev/zero",
                                  "/dev/random",
                                  "/dev/urandom",
                                  "/proc/cpuinfo",
                                  "/proc/meminfo",
                                  "/sys/devices/system/cpu"};

class RulesetBuilder {
 public:
  RulesetBuilder(int version, const std::vector<fs::path>& hidden)
      : handled_(first_version_rights | (version >= 2 ? refer_right : 0) |
                 (version >= 3 ? truncate_right : 0)),
        hidden_(canonical_paths(hidden)) {
    const RulesetAttributes attributes{handled_, 0, version >= signal_scope_version ? signal_scope : 0};
    ruleset_ = Descriptor(
        static_cast<int>(checked(syscall(SYS_landlock_create_ruleset, &attributes, sizeof attributes, 0),
                                 "create a Landlock ruleset")));
  }

  void allow(const fs::path& path, std::uint64_t rights) {
    Descriptor target(open(path.c_str(), O_PATH | O_CLOEXEC));
    if (!target.is_open() && (errno == ENOENT || errno == EACCES || errno == ENOTDIR)) return;
    struct stat status {};
    checked(fstat(checked(target.get(), "open " + path.string()), &status), "inspect a file");
    if (!S_ISDIR(status.st_mode)) rights &= rights_on_files;
    const landlock_path_beneath_attr rule{rights & handled_, target.get()};
    if (syscall(SYS_landlock_add_rule, ruleset_.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0) != 0) {
      throw_errno("allow access to " + path.string());
    }
    // A rule is tied to an inode. On 9p, as on WSL2's Windows drives, a file that nothing holds open gets a
    // new one at each use. statfs cannot tell: 9p passes on the type of the host's file system.
    if (!is_system_path(path)) held_.push_back(std::move(target));
  }

  // Landlock has no exceptions, so a folder with something hidden in it is allowed entry by entry.
  void allow_reading(const fs::path& path) {
    std::error_code missing;
    const fs::path real = hidden_.empty() ? path : fs::canonical(path, missing);
    const auto lies_inside = [&](const fs::path& secret) {
      return secret != real && is_within(secret, real);
    };
    if (missing || std::ranges::none_of(hidden_, lies_inside)) return allow(path, read_rights);
    allow(real, LANDLOCK_ACCESS_FS_READ_DIR);
    for (const auto& entry : fs::directory_iterator(real)) {
      if (!entry.is_symlink() && std::ranges::count(hidden_, entry.path()) == 0) allow_reading(entry.path());
    }
  }

  Descriptor take_ruleset() { return std::move(ruleset_); }
  std::vector<Descriptor> take_held_files() { return std::move(held_); }

 private:
  std::uint64_t handled_;
  std::vector<fs::path> hidden_;
  Descriptor ruleset_;
  std::vector<Descriptor> held_;
};

// Root keeps only the power to open other users' files, and Landlock still decides which.
bool drop_capabilities() noexcept {
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  std::array<__user_cap_data_struct, 2> sets{};
  if (syscall(SYS_capget, &header, sets.data()) != 0) return false;
  const std::uint32_t kept = sets[0].effective & CAP_TO_MASK(CAP_DAC_OVERRIDE);
  sets = {{{kept, kept, 0}, {}}};
  return syscall(SYS_capset, &header, sets.data()) == 0;
}

}  // namespace

bool is_system_path(const fs::path& path) {
  return std::ranges::any_of(system_paths, [&](const char* folder) { return is_within(path, folder); });
}

int landlock_version() {
  return std::max(
      0, static_cast<int>(syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION)));
}

Confinement::Confinement(int version) : version_(version), filter_(version >= signal_scope_version) {
  if (version == 0 || syscall(SYS_close_range, ~0U, ~0U, 0) != 0) {
    throw std::runtime_error(
        "this kernel cannot confine programs: that needs Linux 5.13 or later with Landlock enabled. "
        "For code that you trust, pass --no-sandbox");
  }
  checked(access("/proc/thread-self/children", R_OK),
          "watch programs without /proc/thread-self/children; for code that you trust, pass --no-sandbox");
}

Sandbox::Sandbox(std::shared_ptr<const Confinement> confinement, const Access& access)
    : confinement_(std::move(confinement)) {
  RulesetBuilder rules(confinement_->version(), access.hidden);
  for (const char* path : system_paths) rules.allow_reading(path);
  for (const fs::path& path : access.readable) rules.allow_reading(path);
  for (const fs::path& path : access.writable) rules.allow(path, write_rights);
  rules.allow("/dev/null", write_rights);
  ruleset_ = rules.take_ruleset();
  held_files_ = rules.take_held_files();
}

bool Sandbox::enter() const noexcept {
  return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && drop_capabilities() &&
         syscall(SYS_landlock_restrict_self, ruleset_.get(), 0) == 0 && confinement_->filter().install();
}

}  // namespace maze
