#include "referee/process/syscall_filter.hpp"

#include <fcntl.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/syscall.h>

#include <array>
#include <csignal>
#include <memory>

#include "referee/io/descriptor.hpp"

namespace maze {
namespace {

constexpr std::size_t most_instructions = 1024;
// Stands for the program's process id, which is known only at install().
constexpr std::uint32_t own_pid_mark = 0x7EADBEE5;

// Calls that touch only the program itself, or files that Landlock rules on.
constexpr std::array harmless_calls{
    // Memory
    "brk", "mmap", "munmap", "mremap", "mprotect", "madvise", "membarrier", "msync",
    // Descriptors
    "read", "readv", "pread64", "preadv", "write", "writev", "pwrite64", "pwritev", "lseek", "close",
    "close_range", "dup", "dup2", "dup3", "pipe", "pipe2", "ftruncate", "fsync", "fdatasync", "sendto",
    "recvfrom", "sendmsg", "recvmsg", "shutdown", "getsockname", "getsockopt", "setsockopt",
    // Files
    "stat", "lstat", "fstat", "newfstatat", "statx", "statfs", "fstatfs", "access", "faccessat", "faccessat2",
    "readlink", "readlinkat", "getdents64", "getcwd", "chdir", "fchdir", "umask", "creat", "mkdir", "mkdirat",
    "rmdir", "unlink", "unlinkat", "rename", "renameat",
    // Waiting
    "futex", "poll", "ppoll", "select", "pselect6", "epoll_create", "epoll_create1", "epoll_ctl",
    "epoll_wait", "epoll_pwait", "eventfd2", "nanosleep", "clock_nanosleep", "pause", "sched_yield",
    "restart_syscall",
    // Time
    "time", "times", "gettimeofday", "clock_gettime", "clock_getres", "getrusage", "alarm", "getitimer",
    "setitimer", "timer_settime", "timer_gettime", "timer_delete", "timerfd_create", "timerfd_settime",
    // Signals
    "rt_sigaction", "rt_sigprocmask", "rt_sigreturn", "rt_sigsuspend", "rt_sigpending", "rt_sigtimedwait",
    "sigaltstack",
    // Processes
    "fork", "vfork", "execve", "wait4", "waitid", "exit", "exit_group", "arch_prctl", "set_tid_address",
    "set_robust_list", "rseq", "getrlimit",
    // Facts
    "getpid", "getppid", "gettid", "getpgrp", "getpgid", "getuid", "geteuid", "getresuid", "getgid",
    "getegid", "getresgid", "getgroups", "capget", "uname", "sysinfo", "getcpu", "getrandom",
    "sched_getaffinity", "sched_getparam", "sched_getscheduler", "sched_get_priority_min",
    "sched_get_priority_max"};

// Any other call fails as unknown, on which libraries fall back to older ones. These get a truer error.
constexpr std::array forbidden_calls{
    "socket",   "connect", "ptrace",  "setsid",    "setpgid",  "sched_setaffinity",
    "truncate", "chmod",   "fchmod",  "fchmodat",  "chown",    "fchown",
    "fchownat", "link",    "symlink", "utimensat", "setxattr", "setpriority"};

scmp_arg_cmp bits_are(unsigned argument, std::uint32_t mask, std::uint32_t value) {
  return {argument, SCMP_CMP_MASKED_EQ, mask, value};
}

scmp_arg_cmp int_is(unsigned argument, std::uint32_t value) { return bits_are(argument, ~0U, value); }

class Rules {
 public:
  Rules() {
    if (!context_) throw std::bad_alloc();
    require(seccomp_attr_set(context_.get(), SCMP_FLTATR_CTL_OPTIMIZE, 2));
    require(seccomp_attr_set(context_.get(), SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_KILL_PROCESS));
  }

  void add(std::uint32_t action, const char* call, const std::vector<scmp_arg_cmp>& conditions = {}) {
    const int number = seccomp_syscall_resolve_name(call);
    if (number < 0) return;  // This architecture has no such call.
    require(seccomp_rule_add_array(context_.get(), action, number, conditions.size(), conditions.data()));
  }

  void allow(const char* call, const std::vector<scmp_arg_cmp>& conditions = {}) {
    add(SCMP_ACT_ALLOW, call, conditions);
  }

  void allow_values(const char* call, unsigned argument, std::initializer_list<std::uint32_t> values) {
    for (const std::uint32_t value : values) allow(call, {int_is(argument, value)});
  }

  // The tracer hears of each SIGKILL, and so can tell a program's own from the out-of-memory killer's.
  void allow_signals(const char* call, unsigned signal_argument, std::vector<scmp_arg_cmp> conditions = {}) {
    conditions.push_back({signal_argument, SCMP_CMP_NE, SIGKILL, 0});
    allow(call, conditions);
    conditions.back().op = SCMP_CMP_EQ;
    add(SCMP_ACT_TRACE(0), call, conditions);
  }

  std::vector<sock_filter> compile() const {
    const Descriptor file(checked(memfd_create("filter", MFD_CLOEXEC), "compile the system call filter"));
    require(seccomp_export_bpf(context_.get(), file.get()));
    std::vector<sock_filter> program(most_instructions);
    program.resize(checked(pread(file.get(), program.data(), program.size() * sizeof(sock_filter), 0),
                           "read the filter") /
                   sizeof(sock_filter));
    if (program.size() == most_instructions) require(-E2BIG);
    return program;
  }

 private:
  static void require(int status) {
    if (status < 0)
      throw std::system_error(-status, std::generic_category(), "cannot compile the system call filter");
  }

  std::unique_ptr<void, decltype(&seccomp_release)> context_{seccomp_init(SCMP_ACT_ERRNO(ENOSYS)),
                                                             seccomp_release};
};

}  // namespace

SyscallFilter::SyscallFilter(bool landlock_scopes_signals) {
  Rules rules;
  for (const char* call : harmless_calls) rules.allow(call);
  for (const char* call : forbidden_calls) rules.add(SCMP_ACT_ERRNO(EPERM), call);

  // Before its third version, Landlock lets a file that is opened for reading be truncated.
  for (const auto& [call, flags] : {std::pair{"open", 1U}, std::pair{"openat", 2U}}) {
    rules.allow(call, {bits_are(flags, O_TRUNC, 0)});
    rules.allow(call, {bits_are(flags, O_ACCMODE, O_WRONLY)});
    rules.allow(call, {bits_are(flags, O_ACCMODE, O_RDWR)});
  }
  constexpr std::uint32_t escapes = CLONE_PARENT | CLONE_UNTRACED | CLONE_NEWNS | CLONE_NEWUSER |
                                    CLONE_NEWPID | CLONE_NEWNET | CLONE_NEWIPC | CLONE_NEWUTS |
                                    CLONE_NEWCGROUP;
  rules.allow("clone", {bits_are(0, escapes, 0)});
  // These pairs are only two-way pipes. A datagram pair could send to any address.
  for (const std::uint32_t type : {SOCK_STREAM, SOCK_SEQPACKET})
    rules.allow("socketpair", {int_is(0, AF_UNIX), bits_are(1, 0xF, type)});
  // These can have the kernel send SIGKILL, so the tracer hears of them too.
  rules.add(SCMP_ACT_TRACE(0), "timer_create");
  rules.add(SCMP_ACT_TRACE(0), "setrlimit");
  rules.add(SCMP_ACT_TRACE(0), "prlimit64", {int_is(0, 0), {1, SCMP_CMP_EQ, RLIMIT_CPU, 0}});
  rules.allow("prlimit64", {int_is(0, 0), {1, SCMP_CMP_NE, RLIMIT_CPU, 0}});
  rules.allow_values("prctl", 0, {PR_SET_NAME, PR_GET_NAME});
  rules.allow_values("ioctl", 1, {TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX});
  rules.allow_values(
      "fcntl", 1, {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_GETPIPE_SZ, F_SETPIPE_SZ});
  if (landlock_scopes_signals) {
    rules.allow_signals("kill", 1);
    rules.allow_signals("tkill", 1);
    rules.allow_signals("tgkill", 2);
  } else {
    rules.allow_signals("kill", 1, {int_is(0, 0)});
    rules.allow_signals("kill", 1, {int_is(0, own_pid_mark)});
    rules.allow_signals("tgkill", 2, {int_is(0, own_pid_mark)});
  }
  program_ = rules.compile();
}

bool SyscallFilter::install() const noexcept {
  std::array<sock_filter, most_instructions> own;  // NOLINT(*-member-init): filled below, on every launch
  const auto pid = static_cast<std::uint32_t>(getpid());
  for (std::size_t i = 0; i < program_.size(); ++i) {
    own[i] = program_[i];
    if (own[i].k == own_pid_mark) own[i].k = pid;
  }
  const sock_fprog program{static_cast<unsigned short>(program_.size()), own.data()};
  // Older kernels would otherwise slow the program down with a mitigation that it does not need.
  return syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW, &program) == 0;
}

}  // namespace maze
