// timeout: 0.5 s
#include <pthread.h>
#include <unistd.h>

static pthread_barrier_t crowd;

static void* queue_up(void* unused) {
  for (;;) pthread_barrier_wait(&crowd);
  return unused;
}

int main(void) {
  enum { threads = 30 };
  pthread_t thread;
  pthread_barrier_init(&crowd, 0, threads + 1);
  for (int i = 0; i < threads; ++i) pthread_create(&thread, 0, queue_up, 0);
  for (int round = 0; round < 4000; ++round) {
    pthread_barrier_wait(&crowd);
    usleep(3000);
  }
}
