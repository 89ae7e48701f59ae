/* The write log, and the one way in which objects are changed.
 *
 * A watched object is copied at its first write and then runs at full speed. A large sequence is
 * logged splice by splice instead, until that has cost a fair part of a copy. */
#pragma once

#include "vm/class.h"

typedef enum {
  ST_ENTRY_SLOTS,
  ST_ENTRY_SPLICE,
  ST_ENTRY_ELEMENTS, /* All of them, and so every change that follows. */
  ST_ENTRY_METHOD,
  ST_ENTRY_CLASS,
} StEntryKind;

typedef struct {
  StEntryKind kind;
  guint width;    /* Of a saved element. Values are in the log's values, the rest in its bytes. */
  StValue object; /* Or a method's selector. */
  gsize n_values; /* How long those two arrays were before this entry. */
  gsize n_bytes;
  union {
    StEdit edit;
    StLayout layout;
    struct {
      StClass *klass;
      StMethod *method;
      StClassDefinition *definition;
      StClass *superclass;
      gboolean was_removed;
    };
  };
} StLogEntry;

typedef struct {
  GArray *entries;
  GArray *values;
  GByteArray *bytes;
  GHashTable *spent; /* Id to the number of elements that its splices have cost. */
  guint last_mark;   /* Objects in the entries from here on are no longer watched. */
  guint old_entries; /* This many entries at the start refer to no young object. */
  guint old_values;
} StWriteLog;

void st_write_log_init (StWriteLog *log);
void st_write_log_finish (StWriteLog *log);

/* Each comes before the change. The first two log whether or not the object is watched. */
void st_log_slots (StVm *vm, StObject *object);
void st_log_splice (StVm *vm, StObject *object, gsize start, gsize removed, gsize inserted);
void st_log_method (StVm *vm, StClass *klass, StValue selector, StMethod *old_method);
void st_log_class (StVm *vm, StClass *klass);

/* The named slots of an object, binding or cell. */
StLayout st_layout_of (StVm *vm, const StObject *object);
