/* The history of format 1, as format 2 keeps it.
 *
 * In format 1 an undo or a redo had no changes of its own. It swapped the values in its action's
 * changes with those in the world. Going back through history and swapping again shows what each
 * place held before every action, undo and redo. */
#include "store/place.h"
#include "store/schema.h"
#include "store/shape.h"

typedef struct {
  gint64 seq;
  gint64 action;
  LoamPlace *place;
  GBytes *value; /* NULL if it is absent. */
} Change;

typedef struct {
  gint64 id;
  gint64 target;
  gboolean is_undo;
  gint64 position;    /* The seq of the first change that was made after it. */
  GPtrArray *changes; /* Its new ones, oldest first. */
  gint64 n_inserted;  /* How many new changes there are, up to and including its own. */
} Reversal;

typedef struct {
  LoamFile *file;
  GPtrArray *changes;
  GHashTable *by_action; /* Arrays of the same. */
  GArray *reversals;
  GHashTable *values; /* By a place's key, what it held at the point that has been reached. */
} Upgrade;

static void
change_free (gpointer data)
{
  Change *change = data;
  g_free (change->place);
  g_bytes_unref (change->value);
  g_free (change);
}

static Change *
change_new (gint64 seq, gint64 action, const LoamPlace *place, LoamSpan value)
{
  Change change = { seq, action, loam_place_copy (place), loam_span_dup_bytes (value) };
  return g_memdup2 (&change, sizeof change);
}

static void
reversal_clear (gpointer reversal)
{
  g_ptr_array_unref (((Reversal *) reversal)->changes);
}

static void
read_changes (Upgrade *self)
{
  sqlite3_stmt *rows = loam_db_query (
      self->file->db, "SELECT place, object, owner, name, value, seq, action FROM changes"
                      " ORDER BY seq");
  LoamPlace place;
  while (loam_place_next (self->file, rows, &place)) {
    Change *change = change_new (sqlite3_column_int64 (rows, 5), sqlite3_column_int64 (rows, 6),
                                 &place, loam_db_span (rows, 4));
    GPtrArray *own = g_hash_table_lookup (self->by_action, GSIZE_TO_POINTER (change->action));
    if (!own)
      g_hash_table_insert (self->by_action, GSIZE_TO_POINTER (change->action),
                           own = g_ptr_array_new ());
    g_ptr_array_add (own, change);
    g_ptr_array_add (self->changes, change);
  }
}

/* An undo came just before the next action began, or else after everything. */
static void
read_reversals (Upgrade *self, gint64 end)
{
  sqlite3_stmt *rows = loam_db_query (
      self->file->db,
      "SELECT id, target, kind, coalesce ((SELECT first FROM actions WHERE id > r.id AND kind = 0"
      " ORDER BY id LIMIT 1), ?) FROM actions r WHERE kind != 0 ORDER BY id",
      DB_INT (end));
  while (loam_db_next (self->file->db, rows)) {
    Reversal reversal = { sqlite3_column_int64 (rows, 0), sqlite3_column_int64 (rows, 1),
                          sqlite3_column_int (rows, 2) == LOAM_ENTRY_UNDO,
                          sqlite3_column_int64 (rows, 3),
                          g_ptr_array_new_with_free_func (change_free) };
    g_array_append_val (self->reversals, reversal);
  }
}

/* Gives the change's place the change's value, and answers the one that it had. */
static GBytes *
exchange (Upgrade *self, const Change *change)
{
  char *key = loam_place_key (change->place);
  gpointer known;
  GBytes *old = !g_hash_table_lookup_extended (self->values, key, NULL, &known)
                    ? loam_place_read (self->file, change->place)
                    : loam_span_dup_bytes (loam_span_of_bytes (known));
  g_hash_table_insert (self->values, key, change->value ? g_bytes_ref (change->value) : NULL);
  return old;
}

/* An undo swapped newest first and a redo oldest first, so this goes the other way. */
static void
swap_back (Upgrade *self, Reversal *reversal)
{
  GPtrArray *own = g_hash_table_lookup (self->by_action, GSIZE_TO_POINTER (reversal->target));
  for (guint i = 0; own && i < own->len; i++) {
    Change *change = own->pdata[reversal->is_undo ? i : own->len - 1 - i];
    if (change->seq >= reversal->position)
      continue;
    g_ptr_array_insert (
        reversal->changes, 0,
        change_new (0, reversal->id, change->place, loam_span_of_bytes (change->value)));
    GBytes *old = exchange (self, change);
    g_bytes_unref (change->value);
    change->value = old;
  }
}

static void
go_back (Upgrade *self)
{
  guint left = self->changes->len;
  for (guint i = self->reversals->len; i-- > 0;) {
    Reversal *reversal = &g_array_index (self->reversals, Reversal, i);
    while (left > 0 && ((Change *) self->changes->pdata[left - 1])->seq >= reversal->position) {
      const Change *change = self->changes->pdata[--left];
      g_hash_table_insert (self->values, loam_place_key (change->place),
                           change->value ? g_bytes_ref (change->value) : NULL);
    }
    swap_back (self, reversal);
  }
}

/* ---- Writing it anew, with room for the new changes ---- */

static gint64
renumber (Upgrade *self, gint64 seq)
{
  guint low = 0, high = self->reversals->len;
  while (low < high) {
    guint middle = low + (high - low) / 2;
    if (g_array_index (self->reversals, Reversal, middle).position > seq)
      high = middle;
    else
      low = middle + 1;
  }
  return low > 0 ? seq + g_array_index (self->reversals, Reversal, low - 1).n_inserted : seq;
}

static void
insert_change (LoamDb *db, gint64 seq, const Change *change)
{
  const LoamPlace *place = change->place;
  loam_db_run (db, "INSERT INTO changes VALUES (?, ?, ?, ?, ?, ?, ?)", DB_INT (seq),
               DB_INT (change->action), DB_INT (place->kind), DB_INT (place->object),
               DB_TEXT (place->owner), DB_TEXT (place->name),
               DB_BLOB (loam_span_of_bytes (change->value)));
}

/* Answers how many changes it added. */
static gint64
write_reversals (Upgrade *self)
{
  LoamDb *db = self->file->db;
  gint64 n_inserted = 0;
  for (guint i = 0; i < self->reversals->len; i++) {
    Reversal *reversal = &g_array_index (self->reversals, Reversal, i);
    gint64 first = reversal->position + n_inserted;
    for (guint j = 0; j < reversal->changes->len; j++)
      insert_change (db, first + j, reversal->changes->pdata[j]);
    loam_db_run (db, "UPDATE actions SET first = ?, last = ? WHERE id = ?", DB_INT (first),
                 DB_INT (first + reversal->changes->len - 1), DB_INT (reversal->id));
    n_inserted += reversal->changes->len;
    reversal->n_inserted = n_inserted;
  }
  return n_inserted;
}

static void
write_actions (Upgrade *self)
{
  LoamDb *db = self->file->db;
  for (guint i = 0; i < self->changes->len; i++) {
    const Change *change = self->changes->pdata[i];
    insert_change (db, renumber (self, change->seq), change);
  }

  g_autoptr (GArray) edits = loam_db_list_ints (db, "SELECT seq FROM edits ORDER BY seq DESC");
  for (guint i = 0; i < edits->len; i++) {
    gint64 seq = g_array_index (edits, gint64, i);
    loam_db_run (db, "UPDATE edits SET seq = ? WHERE seq = ?", DB_INT (renumber (self, seq)),
                 DB_INT (seq));
  }

  g_autoptr (GArray) actions = loam_db_list_ints (db, "SELECT id FROM actions WHERE kind = 0");
  for (guint i = 0; i < actions->len; i++) {
    gint64 id = g_array_index (actions, gint64, i);
    gint64 first = loam_db_get_int (db, "SELECT first FROM actions WHERE id = ?", DB_INT (id));
    gint64 last = loam_db_get_int (db, "SELECT last FROM actions WHERE id = ?", DB_INT (id));
    loam_db_run (db, "UPDATE actions SET first = ?, last = ? WHERE id = ?",
                 DB_INT (renumber (self, first)), DB_INT (last > 0 ? renumber (self, last) : 0),
                 DB_INT (id));
  }
}

void
loam_schema_upgrade_history (LoamDb *db)
{
  if (!loam_db_get_int (db, "SELECT 1 FROM actions WHERE kind != 0"))
    return;

  /* Reading a slot needs the shapes, which the file that is being opened has yet to read. */
  g_autoptr (GHashTable) shapes =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) loam_shape_free);
  g_autoptr (GHashTable) shapes_by_key = g_hash_table_new (g_str_hash, g_str_equal);
  LoamFile file = { .db = db, .shapes = shapes, .shapes_by_key = shapes_by_key };
  loam_shapes_read (&file);

  g_autoptr (GPtrArray) changes = g_ptr_array_new_with_free_func (change_free);
  g_autoptr (GHashTable) by_action =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);
  g_autoptr (GArray) reversals = loam_array_new (sizeof (Reversal), reversal_clear);
  g_autoptr (GHashTable) values =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
  Upgrade self = { &file, changes, by_action, reversals, values };

  gint64 end = MAX (loam_file_get_meta (&file, "next change"),
                    loam_db_get_int (db, "SELECT max (seq) FROM changes") + 1);
  read_changes (&self);
  read_reversals (&self, end);
  go_back (&self);
  loam_db_run_script (db, "DELETE FROM changes");
  loam_file_set_meta (&file, "next change", end + write_reversals (&self));
  write_actions (&self);
}
