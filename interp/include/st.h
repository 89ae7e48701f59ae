/* The Smalltalk system, as its embedder sees it.
 *
 * A VM belongs to one thread; only st_vm_interrupt() may be called from another.
 *
 * Objects move, but only inside the functions marked "May collect". Allocation is not among them,
 * so a primitive or a reader can hold any number of plain values. A value that must outlive such a
 * call goes in an StRoot.
 *
 * Indices start at zero. Text is UTF-8. Names of classes, slots and variables that the VM answers
 * are interned (g_intern_string) and live for ever. Functions that change an object go through the
 * write log, as Smalltalk does. */
#pragma once

#include <glib.h>
#include <stdint.h>

typedef struct StVm StVm;
typedef struct StClass StClass;
typedef struct StMethod StMethod;
typedef struct StProcess StProcess;
typedef struct StRoot StRoot;

#define ST_ERROR (st_error_quark ())
GQuark st_error_quark (void);

typedef enum {
  ST_ERROR_SYNTAX,     /* The message begins "line L, column C: ". */
  ST_ERROR_DEFINITION, /* A class or method that cannot be defined or removed as asked. */
  ST_ERROR_LIMIT,
} StErrorCode;

/* Where in the source an error lies. Both count from 1, and are 0 if they are not known. */
typedef struct {
  guint line, column;
} StPlace;

/* For an error of any domain. The reason, if asked for, is the message without the place. */
StPlace st_error_get_place (const GError *error, const char **reason);

/* ---- Values ---- */

/* A tagged word. Two values are the same object exactly when they are equal. */
typedef uintptr_t StValue;

extern uint64_t st_constants[6];

#define ST_NONE ((StValue) 0) /* No value at all; Smalltalk never sees it. */
#define ST_NIL ((StValue) &st_constants[0])
#define ST_FALSE ((StValue) &st_constants[2])
#define ST_TRUE ((StValue) &st_constants[4])

#define ST_INT_MAX ((INT64_C (1) << 60) - 1)
#define ST_INT_MIN (-ST_INT_MAX - 1)

static inline gboolean
st_is_int (StValue value)
{
  return (value & 1) != 0;
}

static inline int64_t
st_int_value (StValue value)
{
  return (int64_t) value >> 3;
}

/* The number must lie within ST_INT_MIN and ST_INT_MAX; st_integer_new() takes any. */
static inline StValue
st_int (int64_t number)
{
  return ((StValue) number << 3) | 1;
}

static inline StValue
st_bool (gboolean truth)
{
  return truth ? ST_TRUE : ST_FALSE;
}

static inline gboolean
st_is_char (StValue value)
{
  return (value & 7) == 2;
}

static inline gunichar
st_char_value (StValue value)
{
  return (gunichar) (value >> 3);
}

/* The code point must be at most 0x10FFFF. */
static inline StValue
st_char (gunichar code)
{
  return ((StValue) code << 3) | 2;
}

typedef enum {
  /* These are identified by their contents or their name, and need no id. */
  ST_KIND_NIL,
  ST_KIND_BOOLEAN,
  ST_KIND_INTEGER, /* Of any size. */
  ST_KIND_FLOAT,
  ST_KIND_CHARACTER,
  ST_KIND_SYMBOL,
  ST_KIND_CLASS, /* A class or a metaclass. */

  /* These have an identity. All but strings, bytes and blocks may have named slots. */
  ST_KIND_OBJECT, /* Named slots only. */
  ST_KIND_STRING, /* A fixed number of characters. */
  ST_KIND_BYTES,  /* A fixed number of integers from 0 to 255. */
  ST_KIND_ARRAY,  /* A fixed number of elements. */
  ST_KIND_LIST,   /* Any number of elements. */
  ST_KIND_SET,    /* Elements in insertion order, with holes where some were removed. */
  ST_KIND_MAP,    /* As a set, but each key is followed by its value. */
  ST_KIND_BLOCK,
  ST_KIND_CELL, /* A captured variable that can be assigned: one slot, "value". */

  /* A process or a method, which mean nothing outside this run. A fresh instance of the same class
   * is a terminated process, or a method that belongs to no class. */
  ST_KIND_TRANSIENT,
} StKind;

StKind st_kind_of (StValue value);
StClass *st_class_of (StVm *vm, StValue value);
gboolean st_is_kind_of (StVm *vm, StValue value, const StClass *klass);

StValue st_integer_new (StVm *vm, int64_t number);
StValue st_integer_parse (StVm *vm, const char *digits, int base); /* ST_NONE if malformed. */
char *st_integer_print (StValue integer, int base);

StValue st_float_new (StVm *vm, double number);
/* Converts an integer, a float, a fraction or a scaled decimal; FALSE for anything else. */
gboolean st_number_to_double (StVm *vm, StValue value, double *number);

/* A length of -1 means "up to the NUL". Invalid bytes become U+FFFD. */
StValue st_string_new (StVm *vm, const char *text, gssize length);
StValue st_symbol_new (StVm *vm, const char *text, gssize length);
/* Valid UTF-8 for showing, with NUL and surrogates replaced; NULL unless a string or a symbol. */
char *st_string_dup (StValue string);
/* Appends characters exactly, NUL and surrogates too, in a form that st_string_new() reads back. */
void st_string_append_to (GString *out, StValue string, gsize start, gsize count);

StValue st_bytes_new (StVm *vm, const void *data, gsize length);
const guint8 *st_bytes_data (StValue bytes);
StValue st_array_new (StVm *vm, const StValue *elements, gsize count);

/* An instance whose slots are nil; #initialize is not sent. Lists, sets and maps start empty,
 * whatever n_elements says. Answers ST_NONE for a class whose instances cannot be made this way
 * (numbers, symbols, blocks, classes). Like every allocation above, it also answers ST_NONE when
 * the object is large and the heap has no room for it; small objects never fail. */
StValue st_object_new (StVm *vm, StClass *klass, gsize n_elements);

/* The index is a position in st_class_slot_names(). */
StValue st_object_slot (StVm *vm, StValue object, guint index);
void st_object_set_slot (StVm *vm, StValue object, guint index, StValue value);
StValue st_object_slot_named (StVm *vm, StValue object, const char *name); /* Or ST_NONE. */
/* Answers whether there is such a slot. */
gboolean st_object_set_slot_named (StVm *vm, StValue object, const char *name, StValue value);

/* Holes count as elements and read as ST_NONE; in a map the value of a hole is one too. */
gsize st_object_n_elements (StValue object);
StValue st_object_element (StValue object, gsize index);
/* Replaces all elements. FALSE if they do not fit the object's kind or fixed size, or the heap. */
gboolean st_object_set_elements (StVm *vm, StValue object, const StValue *elements, gsize count);

guint32 st_object_identity_hash (StVm *vm, StValue object); /* Assigned at first use; never 0. */
guint32 st_object_peek_identity_hash (StValue object);      /* 0 until it has been assigned. */
void st_object_set_identity_hash (StValue object, guint32 hash);

/* Literals are read-only. Only Smalltalk obeys that; the functions here write regardless. */
gboolean st_object_is_read_only (StValue object);
void st_object_set_read_only (StValue object);

StRoot *st_root_new (StVm *vm, StValue value);
StValue st_root_get (const StRoot *root);
void st_root_free (StRoot *root); /* Before the VM is freed. */
G_DEFINE_AUTOPTR_CLEANUP_FUNC (StRoot, st_root_free)

/* ---- Blocks, taken apart and put together ---- */

char *st_block_source (StValue block);   /* From "[" to "]". */
StClass *st_block_class (StValue block); /* Whose slots and class variables it sees. */
StValue st_block_self (StValue block);
guint st_block_n_args (StValue block);
guint st_block_n_captures (StValue block);
const char *st_block_capture_name (StValue block, guint index);
StValue st_block_capture (StValue block, guint index); /* A value, or an ST_KIND_CELL. */

typedef struct {
  const char *name;
  gboolean is_cell;
} StCapture;

/* A block with a blank self and nil for each capture, to be filled in below so that cycles can be
 * closed. A "^" in it fails as if its method had returned. The same source is compiled only
 * once. */
StValue st_block_new (StVm *vm, const char *source, StClass *klass, const StCapture *captures,
                      guint n_captures, GError **error);
/* Each answers FALSE, and changes nothing, for a value that the block's code could not work with:
 * a self that is not of its class, or a cell where none belongs and the reverse. */
gboolean st_block_set_self (StVm *vm, StValue block, StValue self);
gboolean st_block_set_capture (StVm *vm, StValue block, const char *name, StValue value);
StValue st_cell_new (StVm *vm, StValue value);

/* ---- The VM ---- */

typedef struct {
  const guint8 *kernel; /* An image from st-build-kernel; it must outlive the VM. */
  gsize heap_limit;     /* In bytes; 0 for 1 GiB. */
  gboolean stress;      /* Collect after every allocation. ST_GC_STRESS=1 sets it too. */
  gpointer data;        /* For the callbacks and st_vm_get_data(). */
  void (*transcript) (const char *text, gsize length, gpointer data);
  /* Smalltalk made a process, which has not run yet. */
  void (*forked) (StProcess *parent, StProcess *child, gpointer data);
  /* Asked before each primitive that reaches outside. If not, the process is parked instead. */
  gboolean (*may_reach_outside) (gpointer data);
} StVmOptions;

StVm *st_vm_new (const StVmOptions *options);
void st_vm_free (StVm *vm);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (StVm, st_vm_free)

gpointer st_vm_get_data (StVm *vm);
void st_vm_collect (StVm *vm); /* May collect: everything. */
gsize st_vm_heap_size (StVm *vm);

/* Ends the process that is running, if one is, with ST_FAILURE_STOPPED. From any thread. */
void st_vm_interrupt (StVm *vm);

/* Called for each send, from outside its own class, of a method that the world has defined in that
 * class or below it. Those sends are never cached. Set it before anything runs; it must neither run
 * Smalltalk nor change the VM. */
typedef void (*StCallFunc) (StVm *vm, const StMethod *method);
void st_vm_watch_calls (StVm *vm, const StClass *klass, StCallFunc func);

/* For the code that saves the world's state. None of these may run Smalltalk or collect. */
typedef struct {
  /* A definition has given a slot to a class or a metaclass that was there before, or a class
   * variable to a class. It is still nil. Definitions with ST_DEFINE_STORED are not reported. */
  void (*declared) (StClass *klass, const char *name, gboolean is_slot, gpointer data);
  /* Code is about to send #initialize to a class, or to an object that has an id. */
  void (*initializing) (StValue receiver, gpointer data);
  /* The write log does not show this if the same turn defines the name again. */
  void (*removing) (StClass *klass, gpointer data);
} StStateWatcher;

void st_vm_watch_state (StVm *vm, const StStateWatcher *watcher, gpointer data); /* Or NULL. */

/* The wall clock of the whole process, in microseconds since 1970. It is the system's until it is
 * set, as by a test, and then runs on from there. */
gint64 st_clock_now (void);
void st_clock_set (gint64 now);
gint64 st_clock_to_system (gint64 time); /* What the system's clock will show at that time. */

/* ---- Primitives ---- */

/* The body of a kernel method that begins <primitive: 'name'>. args[0] is the receiver. Receiver
 * and arguments can be anything at all, so check each. Answer ST_NONE, having changed nothing, to
 * run the Smalltalk that follows the pragma. A primitive never calls what "May collect". */
typedef StValue (*StPrimitiveFunc) (StVm *vm, const StValue *args);

typedef struct {
  const char *name;
  guint n_args; /* Without the receiver. */
  StPrimitiveFunc func;
  gboolean reaches_outside; /* It has an effect that no rollback can take back. */
  /* For one that does; may be NULL. It runs first, so that a wrong call fails even where the effect
   * is withheld. With FALSE, the primitive answers ST_NONE. */
  gboolean (*check) (StVm *vm, const StValue *args);
} StPrimitive;

/* The table ends in { NULL } and must outlive the VM. Add it before anything runs. */
void st_vm_add_primitives (StVm *vm, const StPrimitive *table);

/* For a primitive: "return st_vm_raise (...)" signals a kernel exception in its sender. */
StValue st_vm_raise (StVm *vm, const char *class_name, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
/* For a primitive: "return st_vm_park (vm)" ends the turn. The send answers, later, what
 * st_process_wake() is given. */
StValue st_vm_park (StVm *vm);

/* ---- Classes and methods ---- */

/* A class lives as long as its VM, also once it is removed. Defining its name again revives it, so
 * that instances which were left behind belong to the new definition. */
typedef struct {
  const char *name;
  const char *superclass;
  const char *package; /* May be NULL, like all that follow. */
  const char *comment;
  const char *type; /* As in Tonel: "variable" or "bytes". NULL inherits. */
  const char *const *slots;
  const char *const *class_slots;
  const char *const *class_variables;
  const char *const *pools;
} StClassDefinition;

typedef enum {
  ST_DEFINE_DEFAULT = 0,
  /* For code that a world already held: it may take a name or selector that the kernel has too.
   * The world's code then sees the world's, and the kernel's code the kernel's. */
  ST_DEFINE_STORED = 1 << 0,
} StDefineFlags;

/* The world's class of that name, else the kernel's, else NULL. "Name class" finds a metaclass. */
StClass *st_vm_find_class (StVm *vm, const char *name);
StClass *st_vm_find_kernel_class (StVm *vm, const char *name);
GPtrArray *st_vm_list_classes (StVm *vm); /* Without metaclasses; sorted by name. */

/* Makes a class, or changes one and keeps its methods. Instances keep their identity and each slot
 * that keeps its name; new slots are nil. May collect. */
StClass *st_class_define (StVm *vm, const StClassDefinition *definition, StDefineFlags flags,
                          GError **error);
/* Removes a class that has no subclasses, with its methods and variables. */
gboolean st_class_remove (StVm *vm, StClass *klass, GError **error);

const StClassDefinition *st_class_definition (const StClass *klass); /* No list is NULL here. */
const char *st_class_name (const StClass *klass); /* "Point", or "Point class". */
StClass *st_class_superclass (const StClass *klass);
int st_class_depth (const StClass *klass); /* 1 for a class without a superclass. */
StClass *st_class_class_side (const StClass *klass);
StClass *st_class_instance_side (const StClass *klass);
gboolean st_class_is_meta (const StClass *klass);
gboolean st_class_is_kernel (const StClass *klass);
gboolean st_class_is_removed (const StClass *klass);
gboolean st_class_inherits (const StClass *klass, const StClass *ancestor); /* Or is it. */
StKind st_class_instance_kind (const StClass *klass);
const char *const *st_class_slot_names (const StClass *klass); /* Inherited ones first. */
guint st_class_n_slots (const StClass *klass);
int st_class_slot_index (const StClass *klass, const char *name); /* Or -1. */
StValue st_class_value (const StClass *klass);
StClass *st_class_from_value (StVm *vm, StValue value); /* NULL if it is no class. */
/* An array of StValue: the instances of the class and its subclasses. May collect. */
GArray *st_class_all_instances (StVm *vm, StClass *klass);

/* Compiles a method and installs it. The source begins with the selector and its arguments. */
StMethod *st_class_compile (StVm *vm, StClass *klass, const char *source, const char *protocol,
                            StDefineFlags flags, GError **error);
gboolean st_class_remove_method (StVm *vm, StClass *klass, const char *selector, GError **error);

/* A method that has been replaced or removed is valid until the next call that may collect. */
StMethod *st_class_method (StVm *vm, StClass *klass, const char *selector); /* Its own. */
StMethod *st_class_lookup (StVm *vm, StClass *klass, const char *selector); /* Or inherited. */
GPtrArray *st_class_list_methods (StVm *vm, StClass *klass); /* Its own; sorted by selector. */
gboolean st_vm_implements (StVm *vm, const char *selector);  /* In any class. */

const char *st_method_selector (const StMethod *method);
const char *st_method_source (const StMethod *method);
const char *st_method_protocol (const StMethod *method);
StClass *st_method_class (const StMethod *method);
gboolean st_method_is_kernel (const StMethod *method);

typedef enum {
  ST_REFERENCE_SEND,
  ST_REFERENCE_SLOT,
  ST_REFERENCE_CLASS_VARIABLE,
  ST_REFERENCE_GLOBAL, /* Classes too. */
  ST_REFERENCE_UNDECLARED,
} StReferenceKind;

typedef struct {
  StReferenceKind kind;
  const char *name;
  guint line; /* From 1, in the method's source. */
} StReference;

/* An array of StReference: each selector that it sends and each outside name that it uses, as
 * things stand now, blocks included. */
GArray *st_method_references (StVm *vm, StMethod *method);

/* The world's variables. The owner is NULL for a global, a class for a class variable, and a
 * metaclass for a class-instance variable. Reading one that does not exist answers ST_NONE.
 * Setting a global declares it, and setting it to ST_NONE removes it; setting anything else that
 * does not exist, or a class's name, answers FALSE. */
StValue st_variable_get (StVm *vm, StClass *owner, const char *name);
gboolean st_variable_set (StVm *vm, StClass *owner, const char *name, StValue value);
GPtrArray *st_vm_list_globals (StVm *vm); /* The names of the world's, without classes; sorted. */

/* ---- Loading Tonel ---- */

typedef struct {
  const char *name; /* For messages; may be NULL. */
  const char *text;
  gsize length;
} StSource;

GArray *st_sources_new (void); /* Of StSource. It owns their names and texts. */

typedef enum {
  ST_LOAD_DEFAULT = 0,
  /* Skip what fails and report it, instead of loading all or none. */
  ST_LOAD_KEEP_GOING = 1 << 0,
  /* A header for a class that exists keeps the comment if it brings none, and a class-side
   * #initialize that was only replaced is not run again. */
  ST_LOAD_RELAXED = 1 << 1,
} StLoadFlags;

typedef struct {
  StClass *klass;
  const char *name;
} StMember;

typedef struct {
  GPtrArray *classes;       /* StClass: defined, changed or given methods, superclasses first. */
  GArray *methods;          /* StMember: compiled. */
  GArray *added_slots;      /* StMember: new in a class that was there before. */
  GPtrArray *to_initialize; /* StClass: the caller sends each #initialize, in this order. */
  GPtrArray *warnings;      /* Text: undeclared names, and dropped slots that held something. */
  GPtrArray *errors;        /* Text: what ST_LOAD_KEEP_GOING skipped. */
} StLoadReport;

/* Defines the classes in the sources, in whatever order they come, then compiles the methods. Runs
 * no Smalltalk. Answers NULL, with nothing changed, on an error. May collect. */
StLoadReport *st_vm_load (StVm *vm, const StSource *sources, guint n_sources, StLoadFlags flags,
                          GError **error);
void st_load_report_free (StLoadReport *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (StLoadReport, st_load_report_free)

/* ---- Processes ---- */

typedef enum {
  ST_PROCESS_READY, /* New, woken or yielded: st_vm_next_ready() will answer it. */
  ST_PROCESS_RUNNING,
  ST_PROCESS_SLEEPING,  /* Until a time. */
  ST_PROCESS_SUSPENDED, /* Until another process resumes it, as on a semaphore. */
  ST_PROCESS_PARKED,    /* Until the embedder wakes it. */
  ST_PROCESS_PAUSED,    /* Until the embedder lets it go on: see st-debug.h. */
  ST_PROCESS_FINISHED,
  ST_PROCESS_FAILED,
} StProcessState;

typedef struct {
  const char *name;
  StValue value;
} StVariable;

typedef struct {
  StValue self;                /* ST_NONE for nil. */
  const StVariable *variables; /* Names that the code can read. */
  guint n_variables;
  guint origin; /* The embedder's own mark, which comes back in this code's frames. Else 0. */
} StEvaluation;

/* Each answers a reference to a process that is ready and has not run. In evaluated code, a
 * lower-case name that is assigned without being declared is a temporary. */
StProcess *st_process_new_send (StVm *vm, StValue receiver, const char *selector,
                                const StValue *args, guint n_args);
StProcess *st_process_new_evaluation (StVm *vm, const char *source, const StEvaluation *evaluation,
                                      GError **error);
StMethod *st_process_get_method (StProcess *process); /* The evaluated code, or NULL. */

/* The VM holds a reference of its own until the process ends. Drop yours before it is freed. */
StProcess *st_process_ref (StProcess *process);
void st_process_unref (StProcess *process);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (StProcess, st_process_unref)

void st_process_set_data (StProcess *process, gpointer data, GDestroyNotify destroy);
gpointer st_process_get_data (StProcess *process);
StProcessState st_process_get_state (StProcess *process);

/* Runs one turn of a ready process, in or out of its order: until it ends, waits or yields, or for
 * at most that many microseconds (0 for no limit). Not from a primitive. May collect. */
StProcessState st_process_run (StProcess *process, gint64 time_limit);
StValue st_process_get_result (StProcess *process); /* Nil unless it finished by itself. */

void st_process_wake (StProcess *process, StValue answer); /* Ignored unless it is parked. */
void st_process_wake_raising (StProcess *process, const char *class_name, const char *text);
/* Finishes a process that is not running, at once and without its ensure: blocks. */
void st_process_kill (StProcess *process);

StProcess *st_vm_current_process (StVm *vm);
/* The process whose turn is next, by priority and then by age, once due sleepers have been woken;
 * or NULL. It stays first until it is run or killed. Every process ends in a turn of its own or by
 * st_process_kill(), so the embedder sees each end. */
StProcess *st_vm_next_ready (StVm *vm);
gint64 st_vm_next_wakeup (StVm *vm); /* In g_get_monotonic_time(); -1 if nothing sleeps. */

typedef struct {
  const char *class_name; /* Where the method is defined. */
  const char *receiver_class_name;
  char *selector; /* "DoIt" for evaluated code. */
  gboolean is_block;
  gboolean is_kernel;
  guint origin;
  guint line; /* From 1, in the method's source. */
  guint column;
  char *source_line;
} StFrame;

/* An array of StFrame, innermost first, that owns its strings. Inside a primitive, the first is
 * the primitive's sender. A failed process keeps its frames, from the signaller's on. */
GArray *st_process_get_frames (StProcess *process, guint most);

typedef enum {
  ST_FAILURE_ERROR, /* An exception that nothing handled. */
  ST_FAILURE_DEADLINE,
  ST_FAILURE_STOPPED,
  ST_FAILURE_MEMORY, /* The heap or the stack is full. */
} StFailureKind;

typedef struct {
  StFailureKind kind;
  const char *class_name; /* The exception's, or "Deadline", "Stopped" or "OutOfMemory". */
  char *message;
  char *unknown_selector;  /* For a message that was not understood; else NULL. */
  StClass *receiver_class; /* And who did not understand it. */
} StFailure;

const StFailure *st_process_get_failure (StProcess *process); /* NULL unless it failed. */

/* ---- The write log ----
 *
 * It holds what changed since it was last cleared, with the old values: in objects that have an id,
 * in the world's variables, and in classes and methods. An object without an id cannot be reached
 * after a rollback, so there is nothing to restore in it. */

#define ST_ID_MAX ((UINT64_C (1) << 42) - 1)

/* For the kinds that have an identity. An id does not keep its object alive. */
guint64 st_object_id (StValue object);                        /* 0 if it has none. */
void st_object_set_id (StVm *vm, StValue object, guint64 id); /* 0 takes it away. */
StValue st_vm_object_with_id (StVm *vm, guint64 id);          /* Or ST_NONE. */
GArray *st_vm_list_ids (StVm *vm); /* Of guint64: those whose objects are in the heap. */

typedef enum {
  ST_CHANGE_SLOT,     /* object, name, old_value. The slot may have been dropped since. */
  ST_CHANGE_ELEMENTS, /* object, edits. */
  ST_CHANGE_VARIABLE, /* klass (the owner), name, old_value (ST_NONE if it did not exist). */
  ST_CHANGE_CLASS,    /* klass: defined, redefined or removed. */
  ST_CHANGE_METHOD,   /* klass, name: added, replaced or removed. */
} StChangeKind;

/* At start, "removed" elements were replaced by "inserted" ones. Holes count. */
typedef struct {
  guint32 start;
  guint32 removed;
  guint32 inserted;
} StEdit;

typedef struct {
  StChangeKind kind;
  StValue object;
  StClass *klass;
  const char *name;
  StValue old_value;
  GArray *edits; /* Of StEdit, oldest first, each in the positions that the last one left. */
} StChange;

gboolean st_write_log_is_empty (StVm *vm);
/* An array of StChange that owns the edits, one for each thing that changed. A slot or variable
 * that holds its old value again is left out. */
GArray *st_write_log_get_changes (StVm *vm);
void st_write_log_clear (StVm *vm); /* Keeps the changes and forgets the old values. */

/* A point to roll back to, valid until the log is cleared or rolled back further. 0 is the start.
 */
gsize st_write_log_mark (StVm *vm);
/* Restores everything logged since the mark, newest first. It cannot fail, also when the heap is
 * full. May collect. */
void st_write_log_roll_back (StVm *vm, gsize mark);
