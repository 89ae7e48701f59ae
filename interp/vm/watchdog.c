/* Deadlines. A thread sleeps until the running turn is due and then asks the interpreter for its
 * attention, so that the interpreter never has to look at a clock.
 *
 * Most turns end long before their deadline. Waking the thread for each would cost more than they
 * do, so it is woken only when it would otherwise sleep too long. */
#include "st-time.h"
#include "vm/vm.h"

#define MAX_RENEWALS 15

struct StWatchdog {
  StVm *vm;
  GThread *thread;
  GMutex lock;
  GCond changed;
  gint64 deadline; /* G_MAXINT64 for none, like the next. */
  gint64 wakes_at;
  gint64 armed_at;
  gboolean quit;
};

static void
stop_turn (StVm *vm, StFailureKind reason)
{
  g_atomic_int_set (&vm->stop, 1 + (int) reason);
  st_vm_request_attention (vm);
}

static gpointer
watch (gpointer data)
{
  StWatchdog *self = data;

  g_mutex_lock (&self->lock);
  while (!self->quit) {
    if (self->deadline <= g_get_monotonic_time ()) {
      stop_turn (self->vm, ST_FAILURE_DEADLINE);
      self->deadline = G_MAXINT64;
    }
    self->wakes_at = self->deadline;
    if (self->wakes_at == G_MAXINT64)
      g_cond_wait (&self->changed, &self->lock);
    else
      g_cond_wait_until (&self->changed, &self->lock, self->wakes_at);
  }
  g_mutex_unlock (&self->lock);
  return NULL;
}

static void
set_deadline (StWatchdog *self, gint64 deadline)
{
  g_mutex_lock (&self->lock);
  self->deadline = deadline;
  if (deadline < self->wakes_at)
    g_cond_signal (&self->changed);
  g_mutex_unlock (&self->lock);
}

void
st_watchdog_arm (StVm *vm, gint64 time_limit)
{
  g_atomic_int_set (&vm->stop, 0);
  vm->time_limit = time_limit;
  if (time_limit <= 0)
    return;

  if (!vm->watchdog) {
    vm->watchdog = g_new0 (StWatchdog, 1);
    vm->watchdog->vm = vm;
    vm->watchdog->deadline = vm->watchdog->wakes_at = G_MAXINT64;
    g_mutex_init (&vm->watchdog->lock);
    g_cond_init (&vm->watchdog->changed);
    vm->watchdog->thread = g_thread_new ("st-watchdog", watch, vm->watchdog);
  }
  vm->watchdog->armed_at = g_get_monotonic_time ();
  set_deadline (vm->watchdog, vm->watchdog->armed_at + MIN (time_limit, G_MAXINT64 / 2));
}

void
st_vm_renew_time_limit (StVm *vm)
{
  gint64 now = g_get_monotonic_time ();

  if (vm->time_limit <= 0 || (now - vm->watchdog->armed_at) / (MAX_RENEWALS - 1) >= vm->time_limit)
    return;
  set_deadline (vm->watchdog, now + MIN (vm->time_limit, G_MAXINT64 / 2));
  g_atomic_int_compare_and_exchange (&vm->stop, 1 + (int) ST_FAILURE_DEADLINE, 0);
}

void
st_watchdog_disarm (StVm *vm)
{
  if (vm->time_limit > 0)
    set_deadline (vm->watchdog, G_MAXINT64);
}

void
st_watchdog_free (StWatchdog *self)
{
  g_mutex_lock (&self->lock);
  self->quit = TRUE;
  g_cond_signal (&self->changed);
  g_mutex_unlock (&self->lock);
  g_thread_join (self->thread);
  g_mutex_clear (&self->lock);
  g_cond_clear (&self->changed);
  g_free (self);
}

void
st_vm_interrupt (StVm *vm)
{
  stop_turn (vm, ST_FAILURE_STOPPED);
}

gboolean
st_vm_should_stop (StVm *vm)
{
  return vm->current && g_atomic_int_get (&vm->stop) != 0;
}
