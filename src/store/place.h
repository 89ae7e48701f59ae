/* A place is whatever one change can overwrite, and so the unit of history and of conflicts. Its
 * value is bytes, or absent. Undo gives places their old values in the file (reversal.h), and the
 * heap then follows the file. */
#pragma once

#include "store/file.h"

/* These numbers are in the file. */
typedef enum {
  LOAM_PLACE_SLOT = 0,     /* object, name. An item. */
  LOAM_PLACE_CONTENTS = 1, /* object. A node. */
  LOAM_PLACE_FIELD = 2,    /* owner ("kind/key"), name. An item. */
  LOAM_PLACE_RECORD = 3,   /* owner. Present, and empty, while the record is live. */
  LOAM_PLACE_CLASS = 4,    /* owner. Fields. */
  LOAM_PLACE_METHOD = 5,   /* owner ("Name" or "Name class"), name. Protocol, newline, source. */
  LOAM_PLACE_VARIABLE = 6, /* owner (as a method's, or empty), name. An item. */
  /* owner. No value: it only notes that an action gave the class instances, subclasses or methods.
   * With a name, it notes that a slot was renamed: see renamed.h.
   */
  LOAM_PLACE_USE = 7,
} LoamPlaceKind;

/* What a kind does not use is 0 or "". */
typedef struct {
  LoamPlaceKind kind;
  gint64 object;
  const char *owner;
  const char *name;
} LoamPlace;

#define LOAM_CLASS_PLACE(name) (&(LoamPlace){ LOAM_PLACE_CLASS, 0, (name), "" })

/* As loam_db_next(), for a query that begins with the columns place, object, owner and name. The
 * place is valid until the next row. */
gboolean loam_place_next (LoamFile *file, sqlite3_stmt *rows, LoamPlace *place);
LoamPlace *loam_place_copy (const LoamPlace *place); /* One block, for g_free(). */
char *loam_place_key (const LoamPlace *place);

GBytes *loam_place_read (LoamFile *file, const LoamPlace *place);
gboolean loam_place_has_value (LoamFile *file, const LoamPlace *place);
void loam_place_write (LoamFile *file, const LoamPlace *place, LoamSpan value);

/* ---- The rows of records ----
 *
 * A removed record keeps its row and fields until history has no more use for them. */

typedef struct {
  char *kind;
  const char *key; /* Part of the same string. */
} LoamRecordName;

LoamRecordName loam_record_name_parse (const char *owner); /* Free its kind. */
gboolean loam_record_is_log (const char *kind);
/* The id of the card that the record is, or belongs to; else 0. */
gint64 loam_record_card (const char *kind, const char *key);
gint64 loam_place_card (const LoamPlace *place);

GBytes *loam_record_row_read (LoamFile *file, const char *kind, const char *key, gboolean *live);
void loam_record_row_write (LoamFile *file, const char *kind, const char *key, gboolean live,
                            LoamSpan fields);
