#include "view/order.h"
#include "base/numbers.h"
#include "loam-locale.h"
#include "loam-query.h"
#include "loam-util.h"
#include "view/node-values.h"

#include <math.h>
#include <string.h>

typedef enum { RANK_NUMBER, RANK_TEXT, RANK_MISSING } Rank;

typedef struct {
  Rank rank;
  guint index;
  double number;
  char *text; /* A collation key. */
} Key;

static void
clear_key (gpointer data)
{
  g_free (((Key *) data)->text);
}

/* Such as what asCurrency: answers. The first test is quick, and rules out nearly all words. */
static gboolean
read_amount (const char *text, double *number)
{
  LoamValueReading reading;

  return loam_read_number (text, &reading) && !reading.is_code
         && loam_locale_parse_number (text, number);
}

static gboolean
read_key (StVm *vm, StValue value, Key *key)
{
  g_autofree char *text = NULL;
  g_autofree char *folded = NULL;

  key->rank = RANK_MISSING;
  if (value == ST_NIL)
    return TRUE;

  if (st_number_to_double (vm, value, &key->number)) {
    key->rank = isnan (key->number) ? RANK_MISSING : RANK_NUMBER;
    return TRUE;
  }

  text = st_string_dup (value);
  if (!text)
    return FALSE;
  if (read_amount (text, &key->number)) {
    key->rank = RANK_NUMBER;
    return TRUE;
  }

  /* The order for file names puts "Item 2" before "Item 10". */
  folded = g_utf8_casefold (text, -1);
  key->text = g_utf8_collate_key_for_filename (folded, -1);
  key->rank = RANK_TEXT;
  return TRUE;
}

static int
compare_keys (gconstpointer first, gconstpointer second, gpointer data)
{
  const Key *a = first, *b = second;
  int direction = *(int *) data;

  if (a->rank != b->rank)
    return a->rank < b->rank ? -1 : 1;
  if (a->rank == RANK_NUMBER)
    return direction * ((a->number > b->number) - (a->number < b->number));
  if (a->rank == RANK_MISSING)
    return 0;
  return direction > 0 ? strcmp (a->text, b->text) : strcmp (b->text, a->text);
}

StValue
loam_view_order (StVm *vm, const StValue *args)
{
  g_autoptr (GArray) keys = loam_array_new (sizeof (Key), clear_key);
  g_autofree StValue *order = NULL;
  int direction = args[2] == ST_TRUE ? -1 : 1;

  for (guint i = 0; i < length_of (args[1]); i++) {
    Key key = { .index = i };

    if (!read_key (vm, st_object_element (args[1], i), &key))
      return ST_NONE;
    g_array_append_val (keys, key);
  }

  g_array_sort_with_data (keys, compare_keys, &direction); /* It is stable. */
  order = g_new (StValue, keys->len + 1);
  for (guint i = 0; i < keys->len; i++)
    order[i] = st_int (g_array_index (keys, Key, i).index + 1);
  return st_array_new (vm, order, keys->len);
}

/* ---- Filtering ---- */

/* The bytes end in a NUL, so that they can be searched where they are. */
StValue
loam_view_fold (StVm *vm, const StValue *args)
{
  g_autofree char *text = st_string_dup (args[1]);
  g_autofree char *folded = text ? loam_fold (text, -1) : NULL;

  return folded ? st_bytes_new (vm, folded, strlen (folded) + 1) : ST_NONE;
}

static gboolean
has_words (StValue folded, GStrv words)
{
  gsize size = st_kind_of (folded) == ST_KIND_BYTES ? st_object_n_elements (folded) : 0;
  const char *text = size > 0 ? (const char *) st_bytes_data (folded) : NULL;

  if (!text || text[size - 1] != '\0')
    return FALSE;
  for (; *words; words++)
    if (!strstr (text, *words))
      return FALSE;
  return TRUE;
}

StValue
loam_view_matching (StVm *vm, const StValue *args)
{
  StValue order = args[1], texts = args[2];
  g_autofree char *query = st_string_dup (args[3]);

  if (!query)
    return ST_NONE;

  g_auto (GStrv) words = loam_query_parse (query);
  gsize n_texts = length_of (texts), n_found = 0;
  gboolean is_sorted = st_kind_of (order) == ST_KIND_ARRAY;
  gsize count = is_sorted ? st_object_n_elements (order) : n_texts;
  g_autofree guint8 *matches = g_malloc (n_texts + 1);
  g_autofree StValue *found = g_new (StValue, count + 1);

  /* The texts lie in memory in their own order, and are read much faster that way. */
  for (gsize i = 0; i < n_texts; i++)
    matches[i] = has_words (st_object_element (texts, i), words);
  for (gsize i = 0; i < count; i++) {
    StValue row = is_sorted ? st_object_element (order, i) : st_int ((gint64) i + 1);
    gsize index = (gsize) st_int_value (row) - 1;

    if (st_is_int (row) && index < n_texts && matches[index])
      found[n_found++] = row;
  }
  return st_array_new (vm, found, n_found);
}
