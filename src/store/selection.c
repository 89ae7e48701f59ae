#include "store/selection.h"

#include <glib/gi18n.h>

#include "st-bar.h"
#include "st-tokens.h"
#include "store/arrow-keys.h"
#include "store/shape.h"
#include "store/source.h"
#include "store/trash.h"

typedef struct {
  LoamStore *store;
  LoamSelection *selection;
  gboolean wants_all;
  gboolean wants_only_code;
  GHashTable *cards;
  GHashTable *words; /* The names that selected code mentions, and selected objects' classes. */
  GHashTable *own_classes; /* The names of all the world's classes. */
} Search;

static void
part_free (gpointer data)
{
  LoamExportItem *part = data;
  g_free (part->owner);
  g_free (part->name);
  g_clear_pointer (&part->value, g_bytes_unref);
  g_free (part);
}

void
loam_selection_free (LoamSelection *selection)
{
  g_ptr_array_unref (selection->parts);
  loam_trace_free (selection->trace);
  g_hash_table_unref (selection->shared);
  g_hash_table_unref (selection->deleted);
  g_hash_table_unref (selection->classes);
  g_ptr_array_unref (selection->sources);
  g_free (selection);
}

static void
add_parts (Search *search, sqlite3_stmt *rows)
{
  while (loam_db_next (search->store->db, rows)) {
    LoamExportItem part = { sqlite3_column_int (rows, 0), g_strdup (loam_db_text (rows, 1)),
                            g_strdup (loam_db_text (rows, 2)),
                            loam_span_dup_bytes (loam_db_span (rows, 3)) };
    g_ptr_array_add (search->selection->parts, g_memdup2 (&part, sizeof part));
    if (part.kind == LOAM_PLACE_CLASS)
      g_hash_table_add (search->own_classes, g_strdup (part.owner));
  }
}

static void
read_parts (Search *search)
{
  LoamDb *db = search->store->db;
  add_parts (search,
             loam_db_query (
                 db,
                 "SELECT ?, kind, key, fields FROM records r WHERE live"
                 " AND NOT (" LOAM_SQL_IS_OF_DELETED_CARD ")"
                 " AND kind NOT IN (?, ?, ?, ?, ?, ?) ORDER BY kind, CAST (key AS INTEGER), key",
                 DB_INT (LOAM_PLACE_RECORD), DB_TEXT (LOAM_RECORD_REQUEST),
                 DB_TEXT (LOAM_RECORD_TRANSCRIPT), DB_TEXT (LOAM_RECORD_PUSHES),
                 DB_TEXT (LOAM_RECORD_REMOVAL), DB_TEXT (LOAM_RECORD_SUCCESSOR),
                 DB_TEXT (LOAM_RECORD_LOST)));
  add_parts (search, loam_db_query (db,
                                    "SELECT place, owner, name, value FROM definitions"
                                    " WHERE place BETWEEN ? AND ? AND value NOT NULL"
                                    " ORDER BY place, owner, name",
                                    DB_INT (LOAM_PLACE_CLASS), DB_INT (LOAM_PLACE_VARIABLE)));
}

/* ---- What code needs ---- */

/* Of a selector: its first keyword without the colon, or its first binary character. */
static char *
first_word (const char *text)
{
  return g_strndup (text, MAX (st_name_length (text), 1));
}

/* Goes by tokens rather than by compiled references, so that "Smalltalk at: #Name" counts too. */
static void
add_words (Search *search, const char *source)
{
  g_autoptr (GArray) tokens = st_lex (source ? source : "", FALSE);
  for (const StLexeme *token = (StLexeme *) tokens->data; token->kind != ST_TOKEN_END; token++)
    if (token->kind != ST_TOKEN_STRING)
      g_hash_table_add (search->words, first_word (token->text));
}

/* Takes the source, which may be NULL. */
static void
add_source (Search *search, char *source)
{
  add_words (search, source);
  if (source)
    g_ptr_array_add (search->selection->sources, source);
}

static void
saw_source (LoamSpan source, gpointer data)
{
  add_source (data, loam_span_dup_text (source));
}

static void
saw_reference (gint64 id, gpointer data)
{
  LoamSelection *selection = ((Search *) data)->selection;
  selection->links_to_deleted |= loam_id_set_has (selection->deleted, id);
  if (loam_trace_has (selection->trace, id))
    loam_id_set_add (selection->shared, id);
}

static gboolean
is_mentioned (Search *search, const char *name)
{
  g_autofree char *word = first_word (name);
  return search->wants_all || g_hash_table_contains (search->words, word);
}

/* Trusted code does not see such a method, so it cannot need it. */
static gboolean
waits_for_trust (Search *search, StClass *owner, const LoamExportItem *part)
{
  const StMethod *method = owner && part->kind == LOAM_PLACE_METHOD
                               ? st_class_method (search->store->vm, owner, part->name)
                               : NULL;
  return method && st_method_get_bar (method) == ST_BAR_HIDDEN;
}

/* A row that an undo left behind is not part of the world. */
static gboolean
is_member_needed (Search *search, const LoamExportItem *part)
{
  StVm *vm = search->store->vm;
  g_autofree char *class_name = loam_instance_side_name (part->owner);
  StClass *owner = st_vm_find_class (vm, part->owner);
  if (part->kind == LOAM_PLACE_VARIABLE
      && (!owner || st_variable_get (vm, owner, part->name) == ST_NONE))
    return FALSE;
  if (!search->wants_all && waits_for_trust (search, owner, part))
    return FALSE;
  if (g_hash_table_contains (search->own_classes, class_name))
    return g_hash_table_contains (search->selection->classes, class_name);
  return owner && part->kind == LOAM_PLACE_METHOD && is_mentioned (search, part->name);
}

static gboolean
is_needed (Search *search, const LoamExportItem *part)
{
  if (search->wants_only_code && part->kind != LOAM_PLACE_CLASS && part->kind != LOAM_PLACE_METHOD)
    return FALSE;
  if (part->kind == LOAM_PLACE_RECORD)
    return search->wants_all
           || loam_id_set_has (search->cards, loam_record_card (part->owner, part->name));
  if (part->kind == LOAM_PLACE_CLASS)
    return is_mentioned (search, part->owner);
  return *part->owner ? is_member_needed (search, part) : is_mentioned (search, part->name);
}

static void
select_part (Search *search, LoamExportItem *part)
{
  LoamSpan value = loam_span_of_bytes (part->value);
  part->is_selected = TRUE;
  if (part->kind == LOAM_PLACE_RECORD) {
    loam_trace_add_fields (search->selection->trace, value);
  } else if (part->kind == LOAM_PLACE_VARIABLE) {
    loam_trace_add_items (search->selection->trace, value);
  } else if (part->kind == LOAM_PLACE_METHOD) {
    add_source (search, loam_method_dup_source (value));
  } else {
    g_autofree char *superclass = loam_fields_dup_text (value, "superclass");
    g_autofree char *pools = loam_fields_dup_text (value, "pools");
    g_hash_table_add (search->selection->classes, part->owner);
    add_words (search, superclass);
    add_words (search, pools);
  }
}

/* ---- What objects need: their classes, and their records if they are cards ---- */

static void
follow_objects (Search *search, GHashTable *cards_by_object)
{
  LoamTrace *trace = search->selection->trace;
  guint first = trace->n_entered;
  loam_trace_run (trace);
  for (guint i = first; i < trace->found->len; i++) {
    gpointer card = g_hash_table_lookup (
        cards_by_object, GSIZE_TO_POINTER (g_array_index (trace->found, gint64, i)));
    if (card)
      g_hash_table_add (search->cards, card);
  }

  g_autoptr (GList) shapes = g_hash_table_get_keys (trace->shapes);
  for (GList *id = shapes; id; id = id->next) {
    const LoamShape *shape = loam_shape_get (trace->file, GPOINTER_TO_SIZE (id->data));
    if (!loam_shape_is_kernel (shape))
      g_hash_table_add (search->words, g_strdup (shape->class_name));
  }
}

static void
select_all_needed (Search *search)
{
  GPtrArray *parts = search->selection->parts;
  g_autoptr (GHashTable) cards_by_object = loam_trace_map_cards (search->store->file);
  for (gboolean grew = TRUE; grew && loam_db_ok (search->store->db);) {
    grew = FALSE;
    for (guint i = 0; i < parts->len; i++) {
      LoamExportItem *part = parts->pdata[i];
      if (!part->is_selected && is_needed (search, part)) {
        select_part (search, part);
        grew = TRUE;
      }
    }
    follow_objects (search, cards_by_object);
  }

  for (guint i = parts->len; i-- > 0;)
    if (!((LoamExportItem *) parts->pdata[i])->is_selected)
      g_ptr_array_remove_index (parts, i);
}

static void
drop_loose_arrows (GPtrArray *parts)
{
  g_autoptr (GHashTable) cards = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < parts->len; i++) {
    const LoamExportItem *part = parts->pdata[i];
    if (part->kind == LOAM_PLACE_RECORD && g_str_equal (part->owner, LOAM_RECORD_CARD))
      loam_id_set_add (cards, loam_record_card (part->owner, part->name));
  }
  for (guint i = parts->len; i-- > 0;) {
    const LoamExportItem *part = parts->pdata[i];
    if (part->kind == LOAM_PLACE_RECORD && g_str_equal (part->owner, LOAM_RECORD_ARROW)
        && !(loam_id_set_has (cards, loam_record_card (part->owner, part->name))
             && loam_id_set_has (cards, loam_arrow_target (part->owner, part->name))))
      g_ptr_array_remove_index (parts, i);
  }
}

static void
add_card (Search *search, guint64 card)
{
  g_autofree char *key = g_strdup_printf ("%" G_GUINT64_FORMAT, card);
  gboolean live;
  g_autoptr (GBytes) fields =
      loam_record_row_read (search->store->file, LOAM_RECORD_CARD, key, &live);
  if (!live)
    loam_db_fail (search->store->db, LOAM_STORE_ERROR_NOT_FOUND, _ ("There is no card %s."), key);
  loam_id_set_add (search->cards, card);
}

/* Code that still holds a deleted card can summon it, which may give it another id. */
static GHashTable *
find_deleted (LoamFile *file)
{
  g_autoptr (LoamTrace) trace = loam_trace_new (file);
  g_autoptr (GHashTable) live = loam_trace_map_cards (file);
  trace->borders = live;
  sqlite3_stmt *rows =
      loam_db_query (file->db, "SELECT fields FROM records WHERE kind = ? AND NOT live",
                     DB_TEXT (LOAM_RECORD_CARD));
  while (loam_db_next (file->db, rows))
    loam_trace_add_items (trace,
                          loam_fields_get (loam_db_span (rows, 0), loam_span_of_text ("object")));
  return g_hash_table_ref (trace->objects);
}

LoamSelection *
loam_selection_new (LoamStore *store, const LoamExportScope *scope)
{
  LoamSelection *selection = g_new0 (LoamSelection, 1);
  selection->parts = g_ptr_array_new_with_free_func (part_free);
  selection->trace = loam_trace_new (store->file);
  selection->sources = g_ptr_array_new_with_free_func (g_free);
  selection->shared = g_hash_table_new (NULL, NULL);
  selection->classes = g_hash_table_new (g_str_hash, g_str_equal);

  g_autoptr (GHashTable) card_set = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) words = loam_text_table_new ();
  g_autoptr (GHashTable) classes = loam_text_table_new ();
  Search search = {
    store, selection, scope->n_cards == 0 && !scope->classes, scope->classes != NULL, card_set,
    words, classes
  };
  selection->trace->borders = selection->deleted = find_deleted (store->file);
  selection->trace->skips_dropped = TRUE;
  selection->trace->saw_reference = saw_reference;
  selection->trace->saw_source = saw_source;
  selection->trace->data = &search;

  for (guint i = 0; i < scope->n_cards; i++)
    add_card (&search, scope->cards[i]);
  for (guint i = 0; scope->classes && scope->classes[i]; i++)
    g_hash_table_add (words, g_strdup (scope->classes[i]));
  read_parts (&search);
  select_all_needed (&search);
  drop_loose_arrows (selection->parts);
  selection->trace->saw_reference = NULL;
  selection->trace->saw_source = NULL;
  return selection;
}
