#include "referee/process/fork_server.hpp"

#include <poll.h>
#include <sys/socket.h>

#include <climits>
#include <cstring>

#include "protocol/text.hpp"

namespace maze {

ForkServer::ForkServer(Worker& worker, std::shared_ptr<WarmStart> program, const Limits& limits)
    : program_(std::move(program)), workspace_(*program_->workspaces) {
  std::array<int, 2> ends{};
  checked(socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()), "create a socket");
  socket_ = Descriptor(ends[0]);
  Descriptor its_end(ends[1]);

  worker.return_to_core();
  worker.set_batch(false);
  Worker& companion = worker.companion(Worker::Companion::fork_server);
  companion.tracer().reset(false);  // Each copy is traced by the worker itself.
  server_.emplace(companion, program_->server_command(workspace_.command()), limits,
                  std::array{ends[1], ends[1], ends[1]});
  its_end.close();
  await_ready();
  const Child::Exit usage = server_->so_far();
  program_->saved_s = usage.cpu_s - server_->setup_s();
  memory_mib_ = usage.memory_mib;
}

std::string ForkServer::receive() {
  constexpr int patience_ms = 2000;
  pollfd readable{socket_.get(), POLLIN, 0};
  std::array<char, 32> bytes{};
  const bool has_come = TEMP_FAILURE_RETRY(poll(&readable, 1, patience_ms)) > 0;
  const ssize_t size = has_come ? recv(socket_.get(), bytes.data(), bytes.size(), 0) : 0;
  if (size <= 0) throw WarmStartFailed();
  return {bytes.data(), static_cast<std::size_t>(size)};
}

void ForkServer::await_ready() {
  if (receive() != "ready") throw WarmStartFailed();
}

const Command& ForkServer::fresh_command() {
  if (!workspace_.renew()) throw WarmStartFailed();
  return workspace_.command();
}

pid_t ForkServer::fork(std::array<int, 3> streams) {
  char byte = 0;
  iovec text{&byte, 1};
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof streams)> control{};
  msghdr message{};
  message.msg_iov = &text;
  message.msg_iovlen = 1;
  message.msg_control = control.data();
  message.msg_controllen = control.size();
  cmsghdr* const header = CMSG_FIRSTHDR(&message);
  header->cmsg_len = CMSG_LEN(sizeof streams);
  header->cmsg_level = SOL_SOCKET;
  header->cmsg_type = SCM_RIGHTS;
  std::memcpy(CMSG_DATA(header), streams.data(), sizeof streams);
  if (sendmsg(socket_.get(), &message, MSG_NOSIGNAL) != 1) throw WarmStartFailed();

  // Whatever this names will be killed, so it must be one of the server's own.
  const std::optional<pid_t> copy = parse_number<pid_t>(receive(), 1, INT_MAX);
  if (!copy || *copy == server_->pid() || getpgid(*copy) != server_->pid()) throw WarmStartFailed();
  return *copy;
}

void ForkServer::start() {
  if (send(socket_.get(), "", 1, MSG_NOSIGNAL) != 1) throw WarmStartFailed();
}

}  // namespace maze
