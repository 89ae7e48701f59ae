/* Forgetting a card for good, in the world and in each of its backups. */
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <inttypes.h>

#include "store/arrow-keys.h"
#include "store/birth.h"
#include "store/contents.h"
#include "store/reader.h"
#include "store/related-cards.h"
#include "store/row.h"
#include "store/stray-log.h"
#include "store/summary.h"
#include "store/trash.h"
#include "store/upkeep.h"

/* The key in meta that marks a card as forgotten but not yet erased everywhere, before its id.
 * Its value describes the card's birth. */
#define PENDING "forgetting "
/* The same mark in a backup, from deleting the card until its bytes have been scrubbed. */
#define ERASING "erasing "

typedef struct {
  LoamFile *file;
  GHashTable *cards; /* The ids of the card and its related cards, all to be erased. */
  LoamTrace *own;    /* What the card reaches, now or in its past, and nothing else does. */
  LoamTrace *others; /* What the rest reaches, now or in its past, without going through it. */
  GArray *objects;   /* Of gint64: what the card's record holds. */
} Forgetting;

static gboolean
is_to_erase (const Forgetting *forgetting, gint64 card)
{
  return loam_id_set_has (forgetting->cards, card);
}

/* Gives a trace either the card's roots or all the others. */
static void
add_roots (Forgetting *forgetting, LoamTrace *trace)
{
  LoamDb *db = forgetting->file->db;
  gboolean wants_own = trace == forgetting->own;
  sqlite3_stmt *rows = loam_db_query (db, "SELECT kind, key, fields FROM records");
  while (loam_db_next (db, rows)) {
    gint64 card = loam_record_card (loam_db_text (rows, 0), loam_db_text (rows, 1));
    if (is_to_erase (forgetting, card) == wants_own)
      loam_trace_add_fields (trace, loam_db_span (rows, 2));
  }

  LoamPlace place;
  rows =
      loam_db_query (db, "SELECT place, object, owner, name, value FROM changes WHERE object = 0");
  while (loam_place_next (forgetting->file, rows, &place))
    if (is_to_erase (forgetting, loam_place_card (&place)) == wants_own)
      loam_trace_add_value (trace, place.kind, loam_db_span (rows, 4));
}

static void
divide_objects (Forgetting *forgetting)
{
  g_autoptr (GHashTable) past = loam_trace_index_past (forgetting->file);
  LoamDb *db = forgetting->file->db;
  LoamTrace *own = forgetting->own, *others = forgetting->others;
  own->past = others->past = past;

  sqlite3_stmt *rows = loam_db_query (db, "SELECT key, fields FROM records WHERE kind = ?",
                                      DB_TEXT (LOAM_RECORD_CARD));
  while (loam_db_next (db, rows))
    if (is_to_erase (forgetting, sqlite3_column_int64 (rows, 0)))
      loam_trace_add_fields (own, loam_db_span (rows, 1));
  g_array_append_vals (forgetting->objects, own->found->data, own->found->len);
  loam_id_set_add_all (others->objects, own->found);
  add_roots (forgetting, others);
  loam_trace_add_variables (others);
  loam_trace_run (others);

  loam_id_set_add_all (own->objects, others->found);
  add_roots (forgetting, own);
  loam_trace_run (own);

  g_hash_table_remove_all (own->objects);
  loam_id_set_add_all (own->objects, own->found);
  own->past = others->past = NULL;
}

/* An action's summary may quote what it did to the card. */
static void
erase_action (LoamDb *db, gint64 id)
{
  loam_db_run (db, "UPDATE actions SET summary = ? WHERE id = ?",
               DB_TEXT (_ ("Changed a card that was forgotten")), DB_INT (id));
  if (!loam_db_get_int (db,
                        "SELECT 1 FROM actions JOIN changes ON seq BETWEEN first AND last"
                        " WHERE id = ?1 AND action = ?1 AND place != ?2",
                        DB_INT (id), DB_INT (LOAM_PLACE_USE)))
    loam_db_run (db, "DELETE FROM actions WHERE id = ?", DB_INT (id));
}

static gboolean
is_arrow_to_erase (const Forgetting *forgetting, const LoamPlace *place)
{
  static const char prefix[] = LOAM_RECORD_ARROW "/";
  return loam_place_card (place) != 0 && g_str_has_prefix (place->owner, prefix)
         && is_to_erase (forgetting,
                         loam_arrow_target (LOAM_RECORD_ARROW, place->owner + strlen (prefix)));
}

/* A press may name its card, although all that it changed is elsewhere. */
static void
add_quoting_actions (Forgetting *forgetting, GHashTable *actions)
{
  LoamDb *db = forgetting->file->db;
  sqlite3_stmt *rows = loam_db_query (db, "SELECT id, summary FROM actions");
  while (loam_db_next (db, rows))
    if (loam_summary_quotes (loam_db_text (rows, 1), forgetting->cards))
      loam_id_set_add (actions, sqlite3_column_int64 (rows, 0));
}

/* Changes to unreachable objects are erased too, because they may hold the card's data. */
static void
erase_history (Forgetting *forgetting)
{
  LoamDb *db = forgetting->file->db;
  g_autoptr (GArray) to_erase = loam_ids_new ();
  g_autoptr (GHashTable) actions = g_hash_table_new (NULL, NULL);
  LoamPlace place;
  sqlite3_stmt *rows =
      loam_db_query (db, "SELECT place, object, owner, name, seq, action FROM changes");
  while (loam_place_next (forgetting->file, rows, &place)) {
    gboolean is_own = is_to_erase (forgetting, loam_place_card (&place))
                      || is_arrow_to_erase (forgetting, &place)
                      || loam_trace_has (forgetting->own, place.object);
    if (is_own || (place.object != 0 && !loam_trace_has (forgetting->others, place.object)))
      g_array_append_vals (to_erase, &(gint64){ sqlite3_column_int64 (rows, 4) }, 1);
    if (is_own)
      loam_id_set_add (actions, sqlite3_column_int64 (rows, 5));
  }

  for (guint i = 0; i < to_erase->len; i++)
    loam_db_run (db, "DELETE FROM changes WHERE seq = ?",
                 DB_INT (g_array_index (to_erase, gint64, i)));
  add_quoting_actions (forgetting, actions);
  g_autoptr (GList) ids = g_hash_table_get_keys (actions);
  for (GList *id = ids; id; id = id->next)
    erase_action (db, GPOINTER_TO_SIZE (id->data));
  loam_db_run (db,
               "DELETE FROM actions WHERE kind != 0 AND target NOT IN (SELECT id FROM actions)");
  loam_db_run (db,
               "DELETE FROM changes WHERE action != ? AND action NOT IN (SELECT id FROM actions)",
               DB_INT (LOAM_NO_ACTION));
}

static void
empty_object (LoamFile *file, gint64 id)
{
  LoamRow row;
  LoamNode root;
  g_autoptr (GBytes) body = loam_row_read (file, id, &row);
  if (!body || !loam_kind_has_slots (row.shape->kind))
    return;

  /* Nil is a zero byte. An array cannot change its size. */
  gsize count = row.shape->kind == ST_KIND_ARRAY && loam_node_parse (file, row.contents, &root)
                    ? root.count
                    : 0;
  g_autofree guint8 *nils = g_malloc0 (row.shape->n_slots + count + 1);
  g_autoptr (GString) contents = g_string_new (NULL);
  if (loam_shape_has_contents (row.shape))
    loam_put_leaf (contents, LOAM_NODE_VALUES, count, (LoamSpan){ nils, count });
  row.slots = (LoamSpan){ nils, row.shape->n_slots };
  row.contents = loam_span_of_string (contents);
  loam_row_write (file, &row);
}

/* Inside a transaction. Adds the cards' messages to the set, and answers the trace of what is left.
 */
static LoamTrace *
erase_card (LoamFile *file, GHashTable *cards, GArray *objects)
{
  g_autoptr (LoamTrace) own = loam_trace_new (file);
  g_autoptr (LoamTrace) others = loam_trace_new (file);
  Forgetting forgetting = { file, cards, own, others, objects };
  loam_related_add_messages (file, cards);
  loam_file_save_counters (file);
  divide_objects (&forgetting);
  erase_history (&forgetting);
  for (guint i = 0; i < objects->len; i++)
    empty_object (file, g_array_index (objects, gint64, i));

  g_autoptr (GList) ids = g_hash_table_get_keys (cards);
  for (GList *id = ids; id; id = id->next)
    loam_db_run (file->db,
                 "DELETE FROM records WHERE (kind = ?1 AND key = CAST (?2 AS TEXT))"
                 " OR key LIKE ?2 || '/%' OR kind IN (?3, ?4, ?5)"
                 " OR (kind = '" LOAM_RECORD_ARROW "' AND key LIKE '%/' || ?2)",
                 DB_TEXT (LOAM_RECORD_CARD), DB_INT (GPOINTER_TO_SIZE (id->data)),
                 DB_TEXT (LOAM_RECORD_REQUEST), DB_TEXT (LOAM_RECORD_TRANSCRIPT),
                 DB_TEXT (LOAM_RECORD_PUSHES));
  return loam_sweep_file (file);
}

/* Deleted rows remain in free pages and in the log until both are rewritten. */
static gboolean
scrub (LoamFile *file, GError **error)
{
  LoamDb *db = file->db;
  loam_db_begin_bare (db, N_ ("Cannot erase the card from %s"));
  if (file->keeper)
    loam_keeper_prepare_write (file->keeper);
  loam_db_run_script (db, "VACUUM");
  if (file->keeper)
    loam_keeper_settle (file->keeper);
  if (g_error_matches (db->error, LOAM_STORE_ERROR, LOAM_STORE_ERROR_IN_USE)) {
    g_clear_error (&db->error);
    loam_db_fail (db, LOAM_STORE_ERROR_IN_USE,
                  _ ("The card is forgotten, but its bytes stay in %s for as long as another "
                     "program is reading that."),
                  db->name);
  }
  return loam_db_end (db, error);
}

static gboolean
forget_in_backup (const char *path, gint64 card)
{
  g_autoptr (LoamFile) file = loam_file_open_backup (path, NULL);
  if (!file)
    return FALSE;
  g_autoptr (GArray) objects = loam_ids_new ();
  g_autoptr (GHashTable) cards = g_hash_table_new (NULL, NULL);
  loam_id_set_add (cards, card);
  loam_file_begin_writing (file, N_ ("Cannot erase the card from %s"));
  loam_trace_free (erase_card (file, cards, objects));
  loam_db_run (file->db, "REPLACE INTO meta VALUES ('" ERASING "' || ?, 1)", DB_INT (card));
  if (!loam_file_end (file, NULL) || !scrub (file, NULL))
    return FALSE;
  loam_file_begin_writing (file, N_ ("Cannot erase the card from %s"));
  loam_db_run (file->db, "DELETE FROM meta WHERE key = '" ERASING "' || ?", DB_INT (card));
  return loam_file_end (file, NULL);
}

/* A backup from another path may belong to a copy of the world, where that number is a different
 * card. */
static gboolean
may_hold_card (LoamFile *world, const char *path, gint64 card, const char *birth)
{
  gboolean is_own = loam_backup_is_of_path (path, world->path);
  g_autoptr (GError) error = NULL;
  g_autoptr (LoamFile) file = loam_file_open (path, LOAM_STORE_READ, &error);
  if (file) {
    loam_file_begin (file, N_ ("Cannot read %s"));
    LoamBirthMatch match = loam_birth_match (file, card, birth);
    g_autofree char *key = g_strdup_printf (ERASING "%" PRId64, card);
    gboolean was_cut_short = loam_file_get_meta (file, key) != 0;
    if (loam_file_end (file, &error))
      return was_cut_short || match == LOAM_BIRTH_SAME || (match == LOAM_BIRTH_UNKNOWN && is_own);
  }
  return is_own || error->code == LOAM_STORE_ERROR_DAMAGED
         || error->code == LOAM_STORE_ERROR_FOREIGN;
}

/* A backup that cannot be cleaned is deleted. */
static void
forget_in_backups (LoamFile *file, gint64 card)
{
  loam_file_begin (file, N_ ("Cannot read %s"));
  g_autofree char *birth = loam_db_get_text (
      file->db, "SELECT value FROM meta WHERE key = '" PENDING "' || ?", DB_INT (card));
  loam_file_end (file, NULL);

  g_autoptr (GPtrArray) paths = file->path ? loam_backup_list_all (file->world_id) : NULL;
  for (guint i = 0; paths && i < paths->len; i++) {
    const char *path = paths->pdata[i];
    g_autofree char *log = g_strconcat (path, "-wal", NULL);
    if (!g_str_equal (path, file->path) && may_hold_card (file, path, card, birth ? birth : "")
        && !forget_in_backup (path, card)) {
      g_unlink (log);
      g_unlink (path);
    }
  }
}

static GArray *
list_pending (LoamFile *file)
{
  loam_file_begin (file, N_ ("Cannot read %s"));
  GArray *cards =
      loam_db_list_ints (file->db, "SELECT substr (key, length ('" PENDING "') + 1) FROM meta"
                                   " WHERE key GLOB '" PENDING "*'");
  loam_file_end (file, NULL);
  return cards;
}

/* Every step is repeatable and the marks are removed last, so an interrupted run can be resumed. */
static gboolean
finish (LoamFile *file, GError **error)
{
  g_autoptr (GArray) cards = list_pending (file);
  if (cards->len == 0)
    return TRUE;
  for (guint i = 0; i < cards->len; i++)
    forget_in_backups (file, g_array_index (cards, gint64, i));
  loam_stray_log_delete_all (file->world_id);
  if (!scrub (file, error))
    return FALSE;
  loam_file_begin_writing (file, N_ ("Cannot erase the card from %s"));
  loam_db_run (file->db, "DELETE FROM meta WHERE key GLOB '" PENDING "*'");
  return loam_file_end (file, error);
}

/* A reader borrows the writer's lock for this, if it is free. */
gboolean
loam_forget_resume (LoamFile *file, GError **error)
{
  if (file->mode == LOAM_STORE_WRITE)
    return finish (file, error);
  g_autoptr (GArray) cards = list_pending (file);
  g_autoptr (LoamFile) writer =
      cards->len > 0 ? loam_file_open (file->path, LOAM_STORE_WRITE, NULL) : NULL;
  return !writer || finish (writer, error);
}

static gboolean
forget_in_world (LoamStore *store, gint64 card, GError **error)
{
  g_autoptr (GArray) objects = loam_ids_new ();
  g_autoptr (LoamReader) reader = loam_reader_new (store);
  g_autoptr (GHashTable) cards = g_hash_table_new (NULL, NULL);
  loam_file_begin_writing (store->file, N_ ("Cannot erase the card from %s"));
  if (!loam_db_get_int (store->db, "SELECT 1 FROM records WHERE kind = ? AND key = ? || ''",
                        DB_TEXT (LOAM_RECORD_CARD), DB_INT (card)))
    loam_db_fail (store->db, LOAM_STORE_ERROR_NOT_FOUND, _ ("There is no card %" PRId64 "."), card);
  loam_id_set_add (cards, card);
  loam_related_add_versions (store->file, cards);

  /* Messages need no mark, since each backup finds its own. */
  g_autoptr (GList) ids = g_hash_table_get_keys (cards);
  for (GList *id = ids; id; id = id->next) {
    g_autofree char *birth = loam_birth_describe (store->file, GPOINTER_TO_SIZE (id->data));
    loam_db_run (store->db, "REPLACE INTO meta VALUES ('" PENDING "' || ?, ?)",
                 DB_INT (GPOINTER_TO_SIZE (id->data)), DB_TEXT (birth));
  }
  g_autoptr (LoamTrace) left = erase_card (store->file, cards, objects);

  for (guint i = 0; i < objects->len; i++) {
    gint64 id = g_array_index (objects, gint64, i);
    StValue object = st_vm_object_with_id (store->vm, id);
    if (object != ST_NONE && loam_trace_has (left, id))
      loam_reader_refresh (reader, object, TRUE);
  }
  if (!loam_reader_end (reader, error))
    return FALSE;

  st_write_log_clear (store->vm);
  loam_sweep_follow (store, left);
  return TRUE;
}

gboolean
loam_store_forget_card (LoamStore *store, guint64 card, GError **error)
{
  g_return_val_if_fail (st_write_log_is_empty (store->vm), FALSE);
  if (!forget_in_world (store, card, error)) {
    st_write_log_roll_back (store->vm, 0);
    return FALSE;
  }
  return finish (store->file, error);
}
