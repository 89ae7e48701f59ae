/* Saving one turn, as one transaction. The write log says which places to look at, the VM has their
 * new values, and the file has the old ones. A place whose value is unchanged gets no history.
 *
 * Any step may fail the transaction, and the later ones then do nothing (db.h). So state in memory
 * is either updated after the outcome is known, or reset on failure. */
#include "store/binding.h"
#include "store/birth.h"
#include "store/code.h"
#include "store/guard-private.h"
#include "store/record-private.h"
#include "store/source.h"
#include "store/trash.h"
#include "store/writer.h"

#include <glib/gi18n.h>

typedef struct {
  LoamStore *store;
  StVm *vm;
  LoamJournal journal;
  LoamWriter *writer;
  GArray *objects;   /* Of StValue: those that changed, each once. */
  GHashTable *edits; /* For each of them, its edits or NULL. */
  gboolean changes_classes;
  gboolean fills_trash;
} Commit;

/* ---- Classes, methods and variables ---- */

static gboolean
save_place (Commit *commit, const LoamPlace *place, LoamSpan value)
{
  g_autoptr (GBytes) old_bytes = loam_place_read (commit->store->file, place);
  LoamSpan old = loam_span_of_bytes (old_bytes);
  if (loam_span_equal (old, value))
    return FALSE;

  loam_place_write (commit->store->file, place, value);
  loam_journal_note (&commit->journal, place, old);
  if (place->kind != LOAM_PLACE_VARIABLE)
    loam_journal_note_edit (&commit->journal, place, old, value);
  return TRUE;
}

static void
save_method (Commit *commit, StClass *klass, const char *selector)
{
  StMethod *method =
      st_class_is_removed (klass) ? NULL : st_class_method (commit->vm, klass, selector);
  g_autoptr (GBytes) value =
      method && !st_method_is_kernel (method) ? loam_method_encode (method) : NULL;
  LoamPlace place = { LOAM_PLACE_METHOD, 0, st_class_name (klass), selector };
  if (save_place (commit, &place, loam_span_of_bytes (value)) && value)
    loam_journal_note_use (&commit->journal, klass);
}

/* A class's variable that is nil has no row, so declaring one changes nothing but the class. One
 * that is no longer declared keeps its row, as a dropped slot keeps its values. */
static void
save_variable (Commit *commit, StClass *owner, const char *name)
{
  if (owner && st_class_is_kernel (owner))
    return;
  StValue value =
      owner && st_class_is_removed (owner) ? ST_NONE : st_variable_get (commit->vm, owner, name);
  if (value == ST_NONE && owner && !st_class_is_removed (owner))
    return;
  g_autoptr (GString) item = NULL;
  if (value != ST_NONE && !(owner && value == ST_NIL))
    loam_writer_encode (commit->writer, item = g_string_new (NULL), value);
  LoamPlace place = { LOAM_PLACE_VARIABLE, 0, owner ? st_class_name (owner) : "", name };
  save_place (commit, &place, loam_span_of_string (item));
}

static GPtrArray *
list_members (LoamStore *store, const StClass *klass)
{
  GPtrArray *places = g_ptr_array_new_with_free_func (g_free);
  sqlite3_stmt *rows = loam_db_query (
      store->db,
      "SELECT place, 0, owner, name FROM definitions WHERE place = ?1 AND owner != ''"
      " UNION ALL SELECT place, 0, owner, name FROM definitions"
      " WHERE place = ?2 AND owner IN (?3, ?3 || ' class')",
      DB_INT (LOAM_PLACE_VARIABLE), DB_INT (LOAM_PLACE_METHOD), DB_TEXT (st_class_name (klass)));
  LoamPlace place;
  while (loam_place_next (store->file, rows, &place))
    g_ptr_array_add (places, loam_place_copy (&place));
  return places;
}

/* The side of the class, or of one of its subclasses, that has that name. */
static StClass *
find_owner (StVm *vm, StClass *klass, const char *name)
{
  if (g_str_equal (name, st_class_name (klass)))
    return klass;
  if (g_str_equal (name, st_class_name (st_class_class_side (klass))))
    return st_class_class_side (klass);
  StClass *owner = st_vm_find_class (vm, name);
  return owner && st_class_inherits (st_class_instance_side (owner), klass) ? owner : NULL;
}

/* Saves the class's stored methods and variables again. That deletes the rows of a removed class,
 * and any left behind by an undone class of the same name. Methods that failed to load are kept. */
static void
save_members (Commit *commit, StClass *klass)
{
  g_autoptr (GPtrArray) places = list_members (commit->store, klass);
  for (guint i = 0; i < places->len; i++) {
    const LoamPlace *place = places->pdata[i];
    StClass *owner = find_owner (commit->vm, klass, place->owner);
    g_autofree char *key = loam_code_method_key (place->owner, place->name);
    if (owner && place->kind == LOAM_PLACE_VARIABLE)
      save_variable (commit, owner, place->name);
    else if (owner
             && (st_class_is_removed (klass)
                 || !g_hash_table_contains (commit->store->broken, key)))
      save_method (commit, owner, place->name);
  }
}

static void
save_class (Commit *commit, StClass *klass)
{
  g_autoptr (GBytes) value = st_class_is_removed (klass) ? NULL : loam_definition_encode (klass);
  LoamPlace place = { LOAM_PLACE_CLASS, 0, st_class_name (klass), "" };
  if (save_place (commit, &place, loam_span_of_bytes (value)) && value)
    loam_journal_note_use (&commit->journal, st_class_superclass (klass));
  save_members (commit, klass);
}

/* Rows are keyed by class name, so they belong to the new class once a removed class's name is
 * reused. */
static gboolean
is_superseded (Commit *commit, StClass *klass)
{
  if (!klass || !st_class_is_removed (klass))
    return FALSE;
  StClass *current = st_vm_find_class (commit->vm, st_class_name (klass));
  return current && !st_class_is_kernel (current);
}

/* A class that failed to load gets a stand-in, which is defined and removed at once (binding.h).
 * That removal must not delete the real class's rows. */
static gboolean
is_unloadable (Commit *commit, StClass *klass)
{
  return klass && st_class_is_removed (klass)
         && g_hash_table_contains (commit->store->broken, st_class_name (klass));
}

/* ---- Objects ---- */

static void
add_object (Commit *commit, StValue object, GArray *edits)
{
  gboolean is_new = !g_hash_table_contains (commit->edits, (gpointer) object);
  if (is_new)
    g_array_append_val (commit->objects, object);
  if (is_new || edits)
    g_hash_table_insert (commit->edits, (gpointer) object, edits);
}

static void
save_changes (Commit *commit, GArray *changes)
{
  for (guint i = 0; i < changes->len; i++)
    commit->changes_classes |= g_array_index (changes, StChange, i).kind == ST_CHANGE_CLASS;
  if (commit->changes_classes)
    g_hash_table_remove_all (commit->store->class_shapes);

  for (guint i = 0; i < changes->len; i++) {
    const StChange *change = &g_array_index (changes, StChange, i);
    if (change->kind == ST_CHANGE_SLOT || change->kind == ST_CHANGE_ELEMENTS)
      add_object (commit, change->object,
                  change->kind == ST_CHANGE_ELEMENTS ? change->edits : NULL);
    else if (is_superseded (commit, change->klass) || is_unloadable (commit, change->klass))
      continue;
    else if (change->kind == ST_CHANGE_VARIABLE)
      save_variable (commit, change->klass, change->name);
    else if (change->kind == ST_CHANGE_METHOD)
      save_method (commit, change->klass, change->name);
    else
      save_class (commit, change->klass);
  }

  for (guint i = 0; i < commit->objects->len; i++) {
    StValue object = g_array_index (commit->objects, StValue, i);
    loam_writer_update (commit->writer, object,
                        g_hash_table_lookup (commit->edits, (gpointer) object));
  }
}

/* Code that failed to load stops counting as broken once it has been redefined. */
static void
clear_broken_code (LoamStore *store, GArray *changes)
{
  for (guint i = 0; i < changes->len && g_hash_table_size (store->broken) > 0; i++) {
    const StChange *change = &g_array_index (changes, StChange, i);
    if (change->kind == ST_CHANGE_CLASS && !st_class_is_removed (change->klass)) {
      g_hash_table_remove (store->broken, st_class_name (change->klass));
    } else if (change->kind == ST_CHANGE_METHOD) {
      g_autofree char *key = loam_code_method_key (st_class_name (change->klass), change->name);
      g_hash_table_remove (store->broken, key);
    }
  }
}

/* ---- Records ---- */

static GString *
encode_fields (Commit *commit, const LoamRecord *record)
{
  GString *out = g_string_new (NULL);
  for (guint i = 0; i < record->fields->len; i++) {
    const LoamField *field = &g_array_index (record->fields, LoamField, i);
    loam_put_field_name (out, field->name);
    if (field->root)
      loam_writer_encode (commit->writer, out, st_root_get (field->root));
    else
      loam_put_item (out, &field->item);
  }
  return out;
}

/* Notes those of the listed fields that are not the same in both. */
static void
note_fields (LoamJournal *journal, const char *owner, LoamSpan listed, LoamSpan old, LoamSpan new)
{
  LoamSpan name, value;
  while (loam_take_field (&listed, &name, &value)) {
    LoamSpan old_value = loam_fields_get (old, name);
    if (loam_span_equal (old_value, loam_fields_get (new, name)))
      continue;
    g_autofree char *field = loam_span_dup_text (name);
    loam_journal_note (journal, &(LoamPlace){ LOAM_PLACE_FIELD, 0, owner, field }, old_value);
  }
}

static void
note_record (Commit *commit, const LoamRecord *record, gboolean was_live, LoamSpan old,
             LoamSpan new)
{
  g_autofree char *owner = g_strconcat (record->kind, "/", record->key, NULL);
  if (was_live == record->is_removed)
    loam_journal_note (&commit->journal, &(LoamPlace){ LOAM_PLACE_RECORD, 0, owner, "" },
                       loam_span_of_text (was_live ? "" : NULL));
  if (old.data) {
    note_fields (&commit->journal, owner, old, old, new);
    note_fields (&commit->journal, owner, new, old, new);
  }
}

static void
save_record (Commit *commit, const LoamRecord *record)
{
  LoamFile *file = commit->store->file;
  gboolean is_log = loam_record_is_log (record->kind);
  if (is_log && record->is_removed) {
    loam_db_run (file->db, "DELETE FROM records WHERE kind = ? AND key = ?", DB_TEXT (record->kind),
                 DB_TEXT (record->key));
    return;
  }

  gboolean was_live;
  g_autoptr (GBytes) old_bytes = loam_record_row_read (file, record->kind, record->key, &was_live);
  g_autoptr (GString) encoded = record->is_removed ? NULL : encode_fields (commit, record);
  LoamSpan old = loam_span_of_bytes (old_bytes);
  LoamSpan new = encoded ? loam_span_of_string (encoded) : old;
  if (was_live != record->is_removed && loam_span_equal (old, new))
    return;

  loam_record_row_write (file, record->kind, record->key, !record->is_removed, new);
  if (!old_bytes && g_str_equal (record->kind, LOAM_RECORD_CARD))
    loam_birth_note (file, loam_record_card (record->kind, record->key));
  if (!record->is_quiet && !is_log)
    note_record (commit, record, was_live, old, new);
  commit->fills_trash |= !record->is_removed && g_str_equal (record->kind, LOAM_RECORD_TRASH);
  file->next.card = MAX (file->next.card, loam_record_card (record->kind, record->key) + 1);
}

/* ---- All of it ---- */

static gboolean
is_bookkeeping (LoamAction *action, GArray *changes, GPtrArray *records)
{
  for (guint i = 0; records && i < records->len; i++) {
    const LoamRecord *record = records->pdata[i];
    gboolean is_camera = g_str_equal (record->kind, LOAM_RECORD_SETTING)
                         && g_str_equal (record->key, LOAM_SETTING_CAMERA);
    if (!is_camera && !g_str_equal (record->kind, LOAM_RECORD_CARD)
        && !g_str_equal (record->kind, LOAM_RECORD_CARD_STATE)
        && !g_str_equal (record->kind, LOAM_RECORD_PUSHES))
      return FALSE;
  }
  return !action && changes->len == 0;
}

static gboolean
save (LoamStore *store, LoamAction *action, GArray *changes, GPtrArray *records, GError **error)
{
  g_autoptr (GArray) objects = g_array_new (FALSE, FALSE, sizeof (StValue));
  g_autoptr (GHashTable) edits = g_hash_table_new (NULL, NULL);
  Commit commit = { store, store->vm, { store, action }, NULL, objects, edits };
  commit.writer = loam_writer_new (store, &commit.journal);

  if (store->file->keeper && action
      && g_str_equal (loam_action_get_actor (action), LOAM_ACTOR_USER))
    loam_keeper_insist (store->file->keeper);
  loam_file_begin_writing (store->file, N_ ("Cannot save %s"));
  if (store->file->keeper && is_bookkeeping (action, changes, records))
    loam_keeper_mark_bookkeeping (store->file->keeper);
  /* The guard compares the VM with the file, so it runs before anything is written. The writer
   * finishes after the records, which can make more objects reachable. */
  loam_guard_check (store->guard, &commit.journal, changes);
  save_changes (&commit, changes);
  for (guint i = 0; records && i < records->len; i++)
    save_record (&commit, records->pdata[i]);
  loam_writer_finish (commit.writer);
  loam_journal_finish (&commit.journal);
  if (store->file->next.card != store->saved_next_card)
    loam_file_set_meta (store->file, "next card", store->file->next.card);
  gboolean saved = loam_file_end (store->file, error);

  loam_writer_close (commit.writer, saved);
  loam_journal_close (&commit.journal, saved);
  if (!saved) {
    /* The cache may point to shapes that the rollback has freed. */
    g_hash_table_remove_all (store->class_shapes);
    return FALSE;
  }
  /* The Trash looks back to this moment, so what the action writes next must be noted again. */
  if (commit.fills_trash)
    loam_journal_break (store);
  store->saved_next_card = store->file->next.card;
  clear_broken_code (store, changes);
  if (commit.changes_classes)
    loam_bind_note_saved (store);
  return TRUE;
}

gboolean
loam_store_commit (LoamStore *store, LoamAction *action, GPtrArray *records, GError **error)
{
  gboolean is_empty = st_write_log_is_empty (store->vm) && (!records || records->len == 0)
                      && !loam_action_needs_saving (action);
  if (!is_empty && store->file->mode != LOAM_STORE_READ) {
    g_autoptr (GArray) changes = st_write_log_get_changes (store->vm);
    if (!save (store, action, changes, records, error))
      return FALSE;
  }
  st_write_log_clear (store->vm);
  return TRUE;
}

gboolean
loam_store_commit_method (LoamStore *store, LoamAction *action, StClass *klass,
                          const char *selector, GError **error)
{
  g_autoptr (GArray) changes = g_array_new (FALSE, FALSE, sizeof (StChange));
  StChange change = { .kind = ST_CHANGE_METHOD, .klass = klass, .name = selector };
  g_array_append_val (changes, change);
  return store->file->mode == LOAM_STORE_READ || save (store, action, changes, NULL, error);
}

gboolean
loam_store_commit_texts (LoamStore *store, GPtrArray *records, GError **error)
{
  g_autoptr (GArray) changes = g_array_new (FALSE, FALSE, sizeof (StChange));
  return store->file->mode == LOAM_STORE_READ || save (store, NULL, changes, records, error);
}
