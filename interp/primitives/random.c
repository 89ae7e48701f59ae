/* Random numbers: the system's secure source, and the steps of a seeded generator. */
#include "primitives/numbers.h"

#include <errno.h>
#include <unistd.h>

/* The most that getentropy() gives at once. Asking for each number would cost a system call. */
#define POOL_WORDS (256 / sizeof (guint64))

static gboolean
secure_word (guint64 *word)
{
  static _Thread_local guint64 pool[POOL_WORDS];
  static _Thread_local gsize left;

  if (left == 0) {
    if (getentropy (pool, sizeof pool) != 0)
      return FALSE;
    left = POOL_WORDS;
  }
  *word = pool[--left];
  pool[left] = 0;
  return TRUE;
}

/* An integer from 0 to just below the argument, each as likely as any other. */
static StValue
random_below (StVm *vm, const StValue *args)
{
  if (!st_is_int (args[1]) || st_int_value (args[1]) < 1)
    return ST_NONE;

  guint64 limit = (guint64) st_int_value (args[1]), word;
  do {
    if (!secure_word (&word))
      return st_vm_raise (vm, "Error", "The system gives no random numbers: %s",
                          g_strerror (errno));
  } while (word < -limit % limit);
  return st_int ((int64_t) (word % limit));
}

/* The next two are O'Neill's PCG32 (XSH RR) with its usual constants, cut to 31 bits as in Pharo.
 * The state stays in a slot, where the write log sees it change. */
static StValue
random_next_state (StVm *vm, const StValue *args)
{
  guint64 state;
  if (!st_uint64_read (args[1], &state))
    return ST_NONE;

  guint64 next = state * UINT64_C (6364136223846793005) + UINT64_C (1442695040888963407);
  return st_int128_new (vm, next);
}

static StValue
random_output (StVm *vm, const StValue *args)
{
  guint64 state;
  if (!st_uint64_read (args[1], &state))
    return ST_NONE;

  guint64 word = (guint32) ((state ^ state >> 18) >> 27);
  return st_int ((int64_t) ((word << 32 | word) >> (state >> 59) & G_MAXINT32));
}

const StPrimitive st_random_primitives[] = {
  { "random.below", 1, random_below },
  { "random.nextState", 1, random_next_state },
  { "random.output", 1, random_output },
  { NULL },
};
