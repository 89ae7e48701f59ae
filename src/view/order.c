#include "view/order.h"
#include "loam-util.h"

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

  if (st_kind_of (args[1]) != ST_KIND_ARRAY)
    return ST_NONE;

  for (guint i = 0; i < st_object_n_elements (args[1]); i++) {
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
