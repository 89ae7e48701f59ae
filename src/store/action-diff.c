#include "store/action-diff.h"

#include "store/contents.h"
#include "store/row.h"
#include "store/summary.h"

#include <glib/gi18n.h>

static void
difference_free (gpointer data)
{
  LoamDifference *difference = data;
  g_free (difference->place);
  g_clear_pointer (&difference->values[LOAM_BEFORE], g_bytes_unref);
  g_clear_pointer (&difference->values[LOAM_AFTER], g_bytes_unref);
  g_free (difference);
}

static void
add_difference (LoamActionDiff *diff, const LoamPlace *place, LoamSpan before)
{
  LoamDifference *difference = g_new0 (LoamDifference, 1);
  difference->place = loam_place_copy (place);
  difference->values[LOAM_BEFORE] = loam_span_dup_bytes (before);
  g_ptr_array_add (diff->differences, difference);
  g_hash_table_insert (diff->by_place, loam_place_key (place), difference);
  if (place->object == 0)
    return;

  GPtrArray *all = g_hash_table_lookup (diff->by_object, GSIZE_TO_POINTER (place->object));
  if (!all)
    g_hash_table_insert (diff->by_object, GSIZE_TO_POINTER (place->object),
                         all = g_ptr_array_new ());
  g_ptr_array_add (all, difference);
}

const LoamDifference *
loam_action_diff_find (LoamActionDiff *diff, const LoamPlace *place)
{
  g_autofree char *key = loam_place_key (place);
  return g_hash_table_lookup (diff->by_place, key);
}

/* The user may press a card while a request runs. Take this action's result from the next writer's
 * old value, so that the press is not attributed to the request. */
static void
read_changes (LoamActionDiff *diff, gint64 action)
{
  LoamDb *db = diff->file->db;
  sqlite3_stmt *rows = loam_db_query (
      db,
      "SELECT place, object, owner, name, value, action = ?1 FROM changes"
      " WHERE seq >= (SELECT first FROM actions WHERE id = ?1) AND place IN (?2, ?3, ?4, ?5)"
      " ORDER BY seq",
      DB_INT (action), DB_INT (LOAM_PLACE_SLOT), DB_INT (LOAM_PLACE_CONTENTS),
      DB_INT (LOAM_PLACE_RECORD), DB_INT (LOAM_PLACE_VARIABLE));
  LoamPlace place;
  while (loam_place_next (diff->file, rows, &place)) {
    LoamDifference *known = (LoamDifference *) loam_action_diff_find (diff, &place);
    gboolean is_own = sqlite3_column_int (rows, 5);
    if (!known && is_own) {
      add_difference (diff, &place, loam_db_span (rows, 4));
    } else if (known && (is_own || !known->is_settled)) {
      g_clear_pointer (&known->values[LOAM_AFTER], g_bytes_unref);
      known->values[LOAM_AFTER] = is_own ? NULL : loam_span_dup_bytes (loam_db_span (rows, 4));
      known->is_settled = !is_own;
    }
  }
}

LoamActionDiff *
loam_action_diff_new (LoamFile *file, gint64 action)
{
  LoamActionDiff *diff = g_new (LoamActionDiff, 1);
  *diff = (LoamActionDiff){
    file,
    g_ptr_array_new_with_free_func (difference_free),
    loam_text_table_new (),
    g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref),
    action,
  };
  read_changes (diff, action);
  for (guint i = 0; i < diff->differences->len; i++) {
    LoamDifference *difference = diff->differences->pdata[i];
    if (!difference->is_settled)
      difference->values[LOAM_AFTER] = loam_place_read (file, difference->place);
  }
  return diff;
}

void
loam_action_diff_free (LoamActionDiff *diff)
{
  g_hash_table_unref (diff->by_object);
  g_hash_table_unref (diff->by_place);
  g_ptr_array_unref (diff->differences);
  g_free (diff);
}

/* ---- Who wrote the values from before ---- */

/* Only an action's summary says what kind of control it came from. The summary is in the language
 * that was in use then, so try both English and the current one. */
static gboolean
has_form (const char *summary, const char *form)
{
  const char *forms[] = { form, _ (form) };
  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++) {
    g_auto (GStrv) ends = g_strsplit (forms[i], "%s", 2);
    if (ends[1] && g_str_has_prefix (summary, ends[0]) && g_str_has_suffix (summary, ends[1]))
      return TRUE;
  }
  return FALSE;
}

/* Whether a counter was advanced, as a field's handler does with the next invoice number. */
static gboolean
is_incremented (LoamSpan old, LoamSpan new)
{
  LoamItem was, is;
  return loam_take_item (&old, &was) && loam_take_item (&new, &is) && was.tag == LOAM_TAG_INTEGER
         && is.tag == LOAM_TAG_INTEGER && is.number > was.number && is.number - 1 == was.number;
}

static void
read_authors (LoamActionDiff *diff)
{
  LoamDb *db = diff->file->db;
  sqlite3_stmt *rows =
      loam_db_query (db,
                     "SELECT place, object, owner, name, value, actor = ?2, summary"
                     " FROM changes JOIN actions ON id = action"
                     " WHERE seq < (SELECT first FROM actions WHERE id = ?1) AND place IN (?3, ?4)"
                     " AND kind = ?5 AND NOT undone ORDER BY seq",
                     DB_INT (diff->action), DB_TEXT (LOAM_ACTOR_USER), DB_INT (LOAM_PLACE_SLOT),
                     DB_INT (LOAM_PLACE_VARIABLE), DB_INT (LOAM_ENTRY_ACTION));
  LoamPlace place;
  while (loam_place_next (diff->file, rows, &place)) {
    LoamDifference *known = (LoamDifference *) loam_action_diff_find (diff, &place);
    if (!known)
      continue;
    g_autofree char *summary = loam_summary_dup_control (loam_db_text (rows, 6));
    known->was_typed =
        sqlite3_column_int (rows, 5)
        && (has_form (summary, N_ ("Set %s"))
            || ((has_form (summary, N_ ("Edit %s")) || has_form (summary, N_ ("Submit %s")))
                && !is_incremented (loam_db_span (rows, 4),
                                    loam_span_of_bytes (known->values[LOAM_BEFORE]))));
  }
}

gboolean
loam_action_diff_was_typed (LoamActionDiff *diff, const LoamDifference *difference)
{
  if (!diff->knows_authors)
    read_authors (diff);
  diff->knows_authors = TRUE;
  return difference->was_typed;
}

/* ---- Objects ---- */

static gboolean
writes_slot (const GPtrArray *differences, const char *name)
{
  for (guint i = 0; differences && i < differences->len; i++)
    if (g_str_equal (((LoamDifference *) differences->pdata[i])->place->name, name))
      return TRUE;
  return FALSE;
}

gboolean
loam_action_diff_read (LoamActionDiff *diff, gint64 id, LoamSide side, LoamState *state)
{
  GPtrArray *differences = g_hash_table_lookup (diff->by_object, GSIZE_TO_POINTER (id));
  LoamRow row;
  LoamSpan value;
  g_autoptr (GBytes) body = loam_row_read (diff->file, id, &row);
  *state = (LoamState){ body ? row.shape : NULL, g_string_new (NULL), g_string_new (NULL) };
  if (!body)
    return FALSE;

  for (guint i = 0; loam_take_value (&row.slots, &value); i++)
    if (!writes_slot (differences, row.shape->slots[i]))
      loam_put_span (state->slots, value);
  for (guint i = 0; differences && i < differences->len; i++) {
    const LoamDifference *difference = differences->pdata[i];
    if (difference->place->kind == LOAM_PLACE_SLOT)
      loam_put_span (state->slots, loam_span_of_bytes (difference->values[side]));
    else
      row.contents = loam_span_of_bytes (difference->values[side]);
  }
  if (row.contents.length > 0 && row.shape->kind != ST_KIND_BLOCK)
    loam_contents_read (diff->file, row.contents, state->elements);
  return loam_db_ok (diff->file->db);
}

void
loam_state_clear (LoamState *state)
{
  if (state->slots) {
    g_string_free (state->slots, TRUE);
    g_string_free (state->elements, TRUE);
  }
}
