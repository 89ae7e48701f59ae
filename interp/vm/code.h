/* Methods as the interpreter runs them: units that have been loaded and linked.
 *
 * A method lives outside the heap, and its constants are pinned, so instructions point straight at
 * them. The collector frees a method once no class, block, frame or log entry refers to it. */
#pragma once

#include "compiler/unit.h"
#include "st-bar.h"
#include "vm/object.h"

typedef struct StCode StCode;

typedef struct {
  guint8 op, a, b, c, d, frame;
  union {
    guint16 cached_class; /* Of the last receiver; ST_CLASS_NONE if there is none. */
    guint16 slot;
  };
  union {
    StCode *code;  /* Found for the cached class, or a block's. */
    gssize number; /* A jump, in bytes. */
    StPrimitiveFunc primitive;
    const char *name; /* Of a variable. */
  };
  StValue value; /* A constant, a selector or a binding. */
} StInstruction;

/* The instruction that a bar has replaced. */
typedef struct {
  guint8 op;
  guint16 slot;
  gssize operand;
  gint16 answered_slot;
} StDisplaced;

struct StCode {
  StMethod *method;
  const StUnitCode *info;
  const StUnitCapture *captures;
  guint8 n_args;
  guint8 n_captures;
  guint8 token_register;
  guint8 mark;
  gint16
      answered_slot; /* If answering a slot is all that it does, and so needs no frame; else -1. */
  StDisplaced displaced; /* While its method is closed. */
  StInstruction instructions[];
};

struct StMethod {
  StMethod *next; /* In the VM's list of kernel methods, or of all others. */
  StClass *klass;
  StValue selector;
  const char *name;
  const char *source;
  const char *protocol;
  const StUnit *unit; /* With the two above, the method's own unless it is the kernel's. */
  StValue object;     /* Its CompiledMethod, if one was asked for. */
  StMethod *shadowed; /* The kernel's method of the same name, which kernel code still gets. */
  char *cache_key;    /* If it is in the VM's table of blocks compiled on their own. */
  gsize bytes;
  guint origin;
  gboolean is_kernel;
  gboolean is_statements; /* Evaluated code, which no class has as a method. */
  gboolean marked;
  StBar bar;
  gboolean is_barred_for_good;
  gboolean is_closed; /* It is barred, and the bars are not lifted. */
  StCode *codes[];
};

/* The instruction that a loaded one was made from. */
static inline const StUnitInstruction *
st_code_unit_instruction (const StCode *code, const StInstruction *instruction)
{
  return st_unit_instructions (code->method->unit) + code->info->first_instruction
         + (instruction - code->instructions);
}

static inline gboolean
st_code_is_block (const StCode *code)
{
  return code != code->method->codes[0];
}

static inline const char *
st_code_capture_name (const StCode *code, guint position)
{
  return st_unit_text (code->method->unit, code->captures[position].name);
}

/* The position of a capture, or -1. */
int st_code_find_capture (const StCode *code, const char *name);

/* Takes the unit, and copies the texts, unless the method is the kernel's. */
StMethod *st_method_load (StVm *vm, StClass *klass, const StUnit *unit, const char *source,
                          const char *protocol, gboolean is_kernel);
/* Compiles and loads, without installing. */
struct StCompileOptions;
StMethod *st_method_compile (StVm *vm, StClass *klass, const char *source, const char *protocol,
                             const struct StCompileOptions *options, GError **error);
void st_method_free (StVm *vm, StMethod *method);

/* Points each name that is not local at the slot or binding that it means now. */
void st_method_link (StVm *vm, StMethod *method);
void st_method_forget_sends (StMethod *method);

/* In bar.c. A method must be open while it is linked. */
void st_method_judge (StVm *vm, StMethod *method);
void st_method_set_closed (StVm *vm, StMethod *method, gboolean closed);

StValue st_method_object (StVm *vm, StMethod *method);
StValue st_literal_load (StVm *vm, const StUnit *unit, guint32 offset);

/* Frames, blocks and method objects hold pointers to C, tagged as integers. */
static inline StValue
st_hide_pointer (const void *pointer)
{
  return (StValue) pointer + 1;
}

static inline void *
st_reveal_pointer (StValue value)
{
  return (void *) (value - 1);
}

/* NULL unless it is a CompiledMethod that stands for a method. */
static inline StMethod *
st_method_from_value (StValue value)
{
  if (!st_has_format (value, ST_FORMAT_METHOD) || !st_is_int (st_object (value)->slots[0]))
    return NULL;
  return st_reveal_pointer (st_object (value)->slots[0]);
}

enum { ST_BLOCK_CODE, ST_BLOCK_SELF, ST_BLOCK_CAPTURES };

static inline StCode *
st_block_code (StValue block)
{
  return st_reveal_pointer (st_object (block)->slots[ST_BLOCK_CODE]);
}
