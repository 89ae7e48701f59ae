#include "store/codec.h"

#include <string.h>

const LoamSpan loam_nil_span = { (const guint8 *) "", 1 };

LoamSpan
loam_span_of_text (const char *text)
{
  return (LoamSpan){ (const guint8 *) text, text ? strlen (text) : 0 };
}

LoamSpan
loam_span_of_bytes (GBytes *bytes)
{
  if (!bytes)
    return LOAM_NO_SPAN;
  gsize length;
  const guint8 *data = g_bytes_get_data (bytes, &length);
  return (LoamSpan){ data ? data : (const guint8 *) "", length };
}

LoamSpan
loam_span_of_string (const GString *string)
{
  return string ? (LoamSpan){ (const guint8 *) string->str, string->len } : LOAM_NO_SPAN;
}

gboolean
loam_span_equal (LoamSpan a, LoamSpan b)
{
  if (!a.data || !b.data)
    return a.data == b.data;
  return a.length == b.length && memcmp (a.data, b.data, a.length) == 0;
}

char *
loam_span_dup_text (LoamSpan span)
{
  return span.data ? g_utf8_make_valid ((const char *) span.data, span.length) : NULL;
}

GBytes *
loam_span_dup_bytes (LoamSpan span)
{
  return span.data ? g_bytes_new (span.data, span.length) : NULL;
}

/* ---- Writing ---- */

void
loam_put_varint (GString *out, guint64 number)
{
  for (; number >= 0x80; number >>= 7)
    g_string_append_c (out, (char) (number | 0x80));
  g_string_append_c (out, (char) number);
}

void
loam_put_span (GString *out, LoamSpan span)
{
  if (span.length > 0)
    g_string_append_len (out, (const char *) span.data, span.length);
}

static void
put_counted (GString *out, LoamSpan span)
{
  loam_put_varint (out, span.length);
  loam_put_span (out, span);
}

void
loam_put_item (GString *out, const LoamItem *item)
{
  guint64 bits;
  g_string_append_c (out, item->tag);
  switch (item->tag) {
  case LOAM_TAG_NIL:
  case LOAM_TAG_FALSE:
  case LOAM_TAG_TRUE:
    break;
  case LOAM_TAG_INTEGER:
    loam_put_varint (out, ((guint64) item->number << 1) ^ (item->number < 0 ? G_MAXUINT64 : 0));
    break;
  case LOAM_TAG_FLOAT:
    memcpy (&bits, &item->real, sizeof bits);
    bits = GUINT64_TO_LE (bits);
    g_string_append_len (out, (const char *) &bits, sizeof bits);
    break;
  case LOAM_TAG_CHARACTER:
  case LOAM_TAG_OBJECT:
  case LOAM_TAG_CLASS:
  case LOAM_TAG_METACLASS:
    loam_put_varint (out, item->number);
    break;
  case LOAM_TAG_LARGE_INTEGER:
  case LOAM_TAG_SYMBOL:
  case LOAM_TAG_TEXT:
  case LOAM_TAG_SINGLETON:
    put_counted (out, item->text);
    break;
  }
}

void
loam_put_number (GString *out, LoamTag tag, gint64 number)
{
  loam_put_item (out, &(LoamItem){ .tag = tag, .number = number });
}

void
loam_put_text (GString *out, LoamTag tag, LoamSpan text)
{
  loam_put_item (out, &(LoamItem){ .tag = tag, .text = text });
}

void
loam_put_field_name (GString *out, const char *name)
{
  put_counted (out, loam_span_of_text (name));
}

/* ---- Reading ---- */

static gboolean
take_span (LoamSpan *in, guint64 length, LoamSpan *span)
{
  if (length > in->length)
    return FALSE;
  *span = (LoamSpan){ in->data, length };
  in->data += length;
  in->length -= length;
  return TRUE;
}

gboolean
loam_take_varint (LoamSpan *in, guint64 *number)
{
  *number = 0;
  for (guint shift = 0; shift < 64 && in->length > 0; shift += 7) {
    guint8 byte = *in->data++;
    in->length--;
    *number |= (guint64) (byte & 0x7F) << shift;
    if (byte < 0x80)
      return TRUE;
  }
  return FALSE;
}

static gboolean
take_counted (LoamSpan *in, LoamSpan *span)
{
  guint64 length;
  return loam_take_varint (in, &length) && take_span (in, length, span);
}

static gboolean
take_float (LoamSpan *in, double *real)
{
  guint64 bits;
  LoamSpan span;
  if (!take_span (in, sizeof bits, &span))
    return FALSE;
  memcpy (&bits, span.data, sizeof bits);
  bits = GUINT64_FROM_LE (bits);
  memcpy (real, &bits, sizeof bits);
  return TRUE;
}

static gboolean
is_decimal (LoamSpan text)
{
  gsize first = text.length > 0 && text.data[0] == '-';
  for (gsize i = first; i < text.length; i++)
    if (!g_ascii_isdigit (text.data[i]))
      return FALSE;
  return text.length > first;
}

gboolean
loam_take_item (LoamSpan *in, LoamItem *item)
{
  guint64 tag, number;
  if (!loam_take_varint (in, &tag) || tag > LOAM_TAG_SINGLETON)
    return FALSE;

  *item = (LoamItem){ .tag = tag };
  switch (item->tag) {
  case LOAM_TAG_NIL:
  case LOAM_TAG_FALSE:
  case LOAM_TAG_TRUE:
    return TRUE;
  case LOAM_TAG_FLOAT:
    return take_float (in, &item->real);
  case LOAM_TAG_LARGE_INTEGER:
    return take_counted (in, &item->text) && is_decimal (item->text);
  case LOAM_TAG_SYMBOL:
  case LOAM_TAG_TEXT:
  case LOAM_TAG_SINGLETON:
    return take_counted (in, &item->text);
  default:
    break;
  }

  if (!loam_take_varint (in, &number))
    return FALSE;
  if (tag == LOAM_TAG_INTEGER) {
    item->number = (gint64) ((number >> 1) ^ (number & 1 ? G_MAXUINT64 : 0));
    return TRUE;
  }
  item->number = (gint64) number;
  return tag == LOAM_TAG_CHARACTER ? number <= 0x10FFFF : item->number > 0;
}

gboolean
loam_take_value (LoamSpan *in, LoamSpan *value)
{
  LoamItem item;
  *value = *in;
  if (!loam_take_item (in, &item))
    return FALSE;
  value->length -= in->length;
  return TRUE;
}

gboolean
loam_take_field (LoamSpan *in, LoamSpan *name, LoamSpan *value)
{
  return take_counted (in, name) && loam_take_value (in, value);
}

/* ---- Fields ---- */

gint64
loam_value_object (LoamSpan value)
{
  LoamItem item;
  return loam_take_item (&value, &item) && item.tag == LOAM_TAG_OBJECT ? item.number : 0;
}

gboolean
loam_fields_are_valid (LoamSpan fields)
{
  LoamSpan name, value;
  while (fields.length > 0)
    if (!loam_take_field (&fields, &name, &value))
      return FALSE;
  return TRUE;
}

LoamSpan
loam_fields_get (LoamSpan fields, LoamSpan name)
{
  LoamSpan each, value;
  while (loam_take_field (&fields, &each, &value))
    if (loam_span_equal (each, name))
      return value;
  return LOAM_NO_SPAN;
}

char *
loam_fields_dup_text (LoamSpan fields, const char *name)
{
  LoamSpan value = loam_fields_get (fields, loam_span_of_text (name));
  LoamItem item;
  return loam_take_item (&value, &item) ? loam_span_dup_text (item.text) : NULL;
}

void
loam_fields_put_with (GString *out, LoamSpan fields, const char *name, LoamSpan value)
{
  LoamSpan each, old;
  while (loam_take_field (&fields, &each, &old)) {
    if (!loam_span_equal (each, loam_span_of_text (name))) {
      put_counted (out, each);
      loam_put_span (out, old);
    }
  }
  if (value.data) {
    loam_put_field_name (out, name);
    loam_put_span (out, value);
  }
}
