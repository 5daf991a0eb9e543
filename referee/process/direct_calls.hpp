// The system calls of each turn. With several threads, glibc's own wrappers prepare for pthread_cancel, which
// we never use, at about 2% of a small turn.
#pragma once

#include <sys/epoll.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <unistd.h>

#include <span>

namespace maze::direct {

inline ssize_t read(int descriptor, std::span<char> buffer) {
  return syscall(SYS_read, descriptor, buffer.data(), buffer.size());
}

inline ssize_t write(int descriptor, std::span<const char> bytes) {
  return syscall(SYS_write, descriptor, bytes.data(), bytes.size());
}

inline ssize_t vmsplice(int pipe, std::span<const iovec> pieces, unsigned flags) {
  return syscall(SYS_vmsplice, pipe, pieces.data(), pieces.size(), flags);
}

// With no timeout. Not every architecture has epoll_wait itself.
inline int epoll_wait(int epoll, std::span<epoll_event> events) {
  return static_cast<int>(syscall(SYS_epoll_pwait, epoll, events.data(), events.size(), -1, nullptr, 0));
}

}  // namespace maze::direct
