/* The inside of a record, for the reader and the writer. */
#pragma once

#include "store/codec.h"
#include "store/record.h"

typedef struct {
  const char *name; /* Interned. */
  LoamItem item;    /* Unless there is a root. Its text is the field's own, and ends in a NUL. */
  StRoot *root;
} LoamField;

struct LoamRecord {
  char *kind;
  char *key;
  gboolean is_removed;
  gboolean is_quiet;
  GArray *fields;
  StVm *vm; /* Once it has been given a value, or was read from a store. */
};

/* Answers FALSE, and sets nothing, for an item that needs the heap. */
gboolean loam_record_set_plain (LoamRecord *record, const char *field, LoamSpan encoded);
