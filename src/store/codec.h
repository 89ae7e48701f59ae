/* The bytes of the world file: numbers, values, and lists of named values. Nothing here knows of
 * SQLite or the heap. docs/reference/formats.md is the specification. */
#pragma once

#include <glib.h>

/* Borrowed bytes. NULL data means "absent", which differs from an empty span. */
typedef struct {
  const guint8 *data;
  gsize length;
} LoamSpan;

#define LOAM_NO_SPAN ((LoamSpan){ NULL, 0 })

LoamSpan loam_span_of_text (const char *text); /* Each of these three takes NULL. */
LoamSpan loam_span_of_bytes (GBytes *bytes);
LoamSpan loam_span_of_string (const GString *string);
gboolean loam_span_equal (LoamSpan a, LoamSpan b);
char *loam_span_dup_text (LoamSpan span);    /* Valid UTF-8, or NULL if it is absent. */
GBytes *loam_span_dup_bytes (LoamSpan span); /* NULL if it is absent. */

/* These numbers are in the file. */
typedef enum {
  LOAM_TAG_NIL = 0,
  LOAM_TAG_FALSE = 1,
  LOAM_TAG_TRUE = 2,
  LOAM_TAG_INTEGER = 3,
  LOAM_TAG_LARGE_INTEGER = 4, /* In decimal. */
  LOAM_TAG_FLOAT = 5,
  LOAM_TAG_CHARACTER = 6,
  LOAM_TAG_SYMBOL = 7,
  LOAM_TAG_OBJECT = 8,     /* By id. */
  LOAM_TAG_CLASS = 9,      /* By the id of a shape. */
  LOAM_TAG_METACLASS = 10, /* Likewise. */
  LOAM_TAG_TEXT = 11,      /* Plain text, which is no object. */
  LOAM_TAG_SINGLETON = 12, /* One of the kernel's objects, by the name of its global. */
} LoamTag;

/* One value, decoded. */
typedef struct {
  LoamTag tag;
  gint64 number; /* An integer, a code point or an id. */
  double real;
  LoamSpan text;
} LoamItem;

extern const LoamSpan loam_nil_span; /* The encoding of nil. */

void loam_put_varint (GString *out, guint64 number);
void loam_put_span (GString *out, LoamSpan span);
void loam_put_item (GString *out, const LoamItem *item);
void loam_put_number (GString *out, LoamTag tag, gint64 number); /* Also for a tag without one. */
void loam_put_text (GString *out, LoamTag tag, LoamSpan text);
void loam_put_field_name (GString *out, const char *name); /* Its value must follow. */

/* Each of these reads from the front of a span and shortens it. FALSE means malformed bytes. */
gboolean loam_take_varint (LoamSpan *in, guint64 *number);
gboolean loam_take_item (LoamSpan *in, LoamItem *item);
gboolean loam_take_value (LoamSpan *in, LoamSpan *value); /* One item, still encoded. */
gboolean loam_take_field (LoamSpan *in, LoamSpan *name, LoamSpan *value);

gint64 loam_value_object (LoamSpan value); /* The id of the object that it refers to, or 0. */

gboolean loam_fields_are_valid (LoamSpan fields);
LoamSpan loam_fields_get (LoamSpan fields, LoamSpan name); /* Absent if there is none. */
char *loam_fields_dup_text (LoamSpan fields, const char *name);
/* Appends the fields with one of them replaced, added or (for an absent value) left out. */
void loam_fields_put_with (GString *out, LoamSpan fields, const char *name, LoamSpan value);
