/* Green processes and their stacks.
 *
 * A stack is one array of values. A frame is two hidden pointers, to its code and to the
 * instruction that called it, followed by its registers; the callee's frame overlaps the caller's
 * top. Registers are not cleared on entry. Instead every slot up to the limit and its slack always
 * holds a value that the collector can follow, and all beyond is zero. */
#pragma once

#include "st-debug.h"
#include "vm/code.h"

/* A call checks only where its frame begins, so the limit leaves room for two whole frames. */
#define ST_STACK_SLACK (2 * (ST_MAX_REGISTERS + 16))
/* About a million frames. Beyond it StackOverflow is signalled, with some more for its handler. */
#define ST_STACK_MAX_SLOTS (8 << 20)
#define ST_STACK_HANDLER_SLOTS (1 << 18)

#define ST_DEFAULT_PRIORITY 40

typedef enum {
  ST_RESUME_CONTINUE,
  ST_RESUME_RETURN,    /* From the primitive that it waits in, with the value. */
  ST_RESUME_RAISE,     /* There, with the error class and the value as its text. */
  ST_RESUME_TERMINATE, /* Run its ensure: blocks and finish. */
  ST_RESUME_RESTART,   /* Run those above the frame that is being restarted, and restart it. */
} StResume;

/* Stands for the frame that is being restarted, where unwinding wants a token. */
#define ST_RESTART_TOKEN ST_TRUE

typedef struct {
  StPauseFlags pauses;
  StPauseReason reason;

  StStep step;
  StFrameId frame;        /* That the step is relative to. */
  const StMethod *method; /* That frame's. Only compared, and only while the frame lives. */
  gboolean in_kernel;
  gboolean skips_first; /* The next instruction is the one that it paused before. */

  StFrameId restarting; /* Or 0. */
  gboolean is_muted;    /* No step ends in the ensure: blocks that a restart runs. */
} StDebugState;

struct StProcess {
  StValue *registers; /* Of the innermost frame, as of the last primitive or interrupt. */
  const StInstruction *pc;
  StValue *stack;
  StValue *limit;
  gsize capacity;
  gboolean overflowed;
  gboolean dirty; /* It may point into the nursery. */

  StVm *vm;
  guint ref_count;
  gint64 id;
  StProcessState state;
  int priority;
  gint64 turn; /* Orders the ready processes of one priority; for a sleeper, when it wakes. */
  GSequenceIter *queued;
  gboolean is_terminating;
  gboolean is_traced; /* What it reads is noted; see reads.h. */
  StResume resume;
  StClass *resume_class;
  StValue value; /* To resume with, or its result. */
  StValue object;
  StMethod *method;
  StFailure *failure;
  StDebugState debug;
  GList link;
  gpointer data;
  GDestroyNotify destroy;
};

/* A place in a walk over frames, from the innermost out. */
typedef struct {
  StValue *registers;
  const StInstruction *pc;
} StCursor;

/* What the outermost frame returns to. */
extern const StInstruction st_process_exit[2];

static inline StCode *
st_frame_code (const StValue *registers)
{
  return st_reveal_pointer (registers[-2]);
}

static inline StCursor
st_cursor_at_top (const StProcess *process)
{
  return (StCursor){ process->registers, process->pc };
}

static inline gboolean
st_cursor_is_valid (StCursor cursor)
{
  return cursor.pc != st_process_exit;
}

static inline StCursor
st_cursor_caller (StCursor cursor)
{
  const StInstruction *call = st_reveal_pointer (cursor.registers[-1]);
  return (StCursor){ cursor.registers - call->frame, call };
}

/* The method that called the frame, or NULL for the outermost. */
static inline const StMethod *
st_cursor_sender (StCursor cursor)
{
  StCursor caller = st_cursor_caller (cursor);
  return st_cursor_is_valid (caller) ? st_frame_code (caller.registers)->method : NULL;
}

/* A frame has its token once it has got past the instruction that makes it. */
static inline StValue
st_cursor_token (StCursor cursor)
{
  const StCode *code = st_frame_code (cursor.registers);
  if (code->token_register == 0 || cursor.pc == code->instructions)
    return ST_NONE;
  return cursor.registers[code->token_register];
}

static inline StFrameId
st_cursor_id (const StProcess *process, StCursor cursor)
{
  return (StFrameId) (cursor.registers - process->stack);
}

/* Each is invalid if there is no such frame. */
StCursor st_process_find_frame (const StProcess *process, StValue token);
StCursor st_process_frame_with_id (const StProcess *process, StFrameId frame);
/* The innermost that the embedder is shown: for a failure, the signaller's. */
StCursor st_process_first_shown_frame (const StProcess *process);

/* A suspended process about to run the code; the caller fills in receiver and arguments. */
StProcess *st_process_new (StVm *vm, StCode *code);
void st_process_set_state (StProcess *process, StProcessState state);
void st_process_sleep (StProcess *process, gint64 until);
StValue st_process_object (StProcess *process);
StProcess *st_process_from_value (StVm *vm, StValue value); /* NULL once it has ended. */
void st_process_fail (StProcess *process, StFailureKind kind, const char *class_name,
                      char *message);
/* Fails the process, or pauses it if it is to pause for that reason. */
void st_process_fail_or_pause (StProcess *process, StPauseReason reason, StFailureKind kind,
                               const char *class_name, char *message);
void st_process_forget_failure (StProcess *process);

/* A stack counts towards the heap, and gets at most a quarter of it. */
gsize st_stack_max_slots (const StVm *vm);
/* Moves the limit past the innermost frame, which may move the stack. FALSE if it is too deep. */
gboolean st_stack_grow (StProcess *process);
/* For the collector: the slots in use. It clears those above. */
gsize st_stack_trim (StProcess *process);

/* Runs the current process until its state is no longer "running". */
void st_interpret (StVm *vm, StProcess *process);
/* The same, but asks before each instruction whether the process's step ends there. */
void st_interpret_stepping (StVm *vm, StProcess *process);
/* If so, it has paused the process. */
gboolean st_step_ends_here (StProcess *process);
/* The frame of the message that the process did not understand; invalid if that was not its error.
 */
StCursor st_process_find_unknown_send (StProcess *process);
/* Makes the frame that is being restarted the innermost, at its start. */
void st_process_finish_restart (StProcess *process, StCursor at);
