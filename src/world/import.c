#include "world/import.h"

#include "store/export.h"
#include "world/arrows.h"
#include "world/card-records.h"
#include "world/import-room.h"
#include "world/import-survey.h"
#include "world/imported-facts.h"
#include "world/order.h"
#include "world/trust-private.h"
#include "world/walk.h"

#include <glib/gi18n.h>

/* Nobody would fill in more facts than this, and a card can still ask for the rest itself. */
#define MAX_NEEDS 100

void
loam_imported_clear (LoamImported *imported)
{
  g_clear_pointer (&imported->cards, g_array_unref);
  g_clear_pointer (&imported->origins, g_array_unref);
  g_clear_pointer (&imported->notes, g_ptr_array_unref);
}

/* ---- Records ---- */

typedef gboolean (*RecordTest) (const LoamRecord *record, gconstpointer data);

static gboolean
is_of_cards (const LoamRecord *record, gconstpointer cards)
{
  return loam_id_set_has ((GHashTable *) cards, loam_record_get_card (record));
}

static gboolean
is_of_no_card (const LoamRecord *record, gconstpointer unused)
{
  return loam_record_get_card (record) == 0;
}

static gboolean
has_kind (GPtrArray *records, const char *kind)
{
  return g_ptr_array_find_with_equal_func (records, kind, (GEqualFunc) loam_record_is_kind, NULL);
}

/* Answers those that pass the test, which are no longer among the records. */
static GPtrArray *
take_records (GPtrArray *records, RecordTest test, gconstpointer data)
{
  GPtrArray *taken = loam_record_array_new ();
  gsize count;
  g_autofree gpointer *all = g_ptr_array_steal (records, &count);

  for (gsize i = 0; i < count; i++)
    g_ptr_array_add (test (all[i], data) ? taken : records, all[i]);
  return taken;
}

/* ---- Facts ---- */

typedef struct {
  StVm *vm;
  GHashTable *twins; /* An imported fact -> the one that takes its place. */
  GHashTable *seen;
} Merge;

static StValue
twin_of (Merge *merge, StValue value)
{
  return GPOINTER_TO_SIZE (g_hash_table_lookup (merge->twins, GSIZE_TO_POINTER (value)));
}

static gboolean
redirect (StValue object, gpointer data)
{
  Merge *merge = data;

  walk_replace_parts (merge->vm, object, merge->twins);
  return TRUE;
}

static void
redirect_all (Merge *merge, GPtrArray *records)
{
  g_autoptr (GArray) changes = st_write_log_get_changes (merge->vm);

  for (guint i = 0; i < records->len; i++)
    walk_from (merge->vm, loam_record_get_value (records->pdata[i], "object"), merge->seen,
               redirect, merge);
  for (guint i = 0; i < changes->len; i++) {
    const StChange *change = &g_array_index (changes, StChange, i);
    StValue value = change->kind == ST_CHANGE_VARIABLE
                        ? st_variable_get (merge->vm, change->klass, change->name)
                        : ST_NONE;

    if (twin_of (merge, value) != ST_NONE)
      st_variable_set (merge->vm, change->klass, change->name, twin_of (merge, value));
    else
      walk_from (merge->vm, value, merge->seen, redirect, merge);
  }
}

/* An imported fact that adds nothing is replaced by the existing one, in all references too. One
 * that differs gets another key. */
static void
merge_facts (LoamWorld *world, GPtrArray *records, GPtrArray *notes)
{
  const StClass *fact_class = st_vm_find_kernel_class (world->vm, "AgentFact");
  g_autoptr (FactKeys) keys = fact_keys_new (world);
  g_autoptr (GHashTable) twins = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) dropped = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < records->len; i++) {
    StValue fact = loam_record_get_value (records->pdata[i], "object");

    if (!loam_record_is_kind (records->pdata[i], LOAM_RECORD_CARD) || fact == ST_NONE
        || !st_is_kind_of (world->vm, fact, fact_class))
      continue;

    StValue twin = fact_keys_find_twin (keys, fact);

    if (twin == ST_NONE) {
      fact_keys_claim (keys, fact, notes);
    } else {
      g_hash_table_insert (twins, GSIZE_TO_POINTER (fact), GSIZE_TO_POINTER (twin));
      loam_id_set_add (seen, twin);
      g_hash_table_insert (dropped, GSIZE_TO_POINTER (loam_record_get_card (records->pdata[i])),
                           GSIZE_TO_POINTER (loam_world_find_card (world, twin)));
    }
  }
  if (g_hash_table_size (twins) > 0) {
    arrows_redirect (records, dropped);
    g_ptr_array_unref (take_records (records, is_of_cards, dropped));
    redirect_all (&(Merge){ world->vm, twins, seen }, records);
  }
}

static StValue
text_field (StVm *vm, const LoamRecord *record, const char *field)
{
  const char *text = loam_record_get_text (record, field);

  return st_string_new (vm, text ? text : "", -1);
}

/* Answers the card that asks, or 0 if this world has them all. */
static gint64
ask_for_facts (LoamWorld *world, LoamAction *action, GPtrArray *needs)
{
  StVm *vm = world->vm;
  guint count = MIN (needs->len, MAX_NEEDS);
  g_autofree StValue *pairs = g_new (StValue, count);
  const Card *card = canvas_lookup_shown (world->canvas, loam_record_get_card (needs->pdata[0]));

  for (guint i = 0; i < count; i++)
    pairs[i] = st_array_new (vm,
                             (StValue[]){ text_field (vm, needs->pdata[i], "key"),
                                          text_field (vm, needs->pdata[i], "kind") },
                             2);

  StValue args[] = { st_array_new (vm, pairs, count), st_float_new (vm, card ? card->x : 0),
                     st_float_new (vm, card ? card->y : 0) };
  g_autoptr (LoamJob) job = loam_job_new_class_send (
      world, &(LoamJobOptions){ .kind = LOAM_JOB_BACKGROUND, .action = action }, "AgentFactRequest",
      "askFor:aboveX:y:", args, G_N_ELEMENTS (args));

  return loam_job_run (job) ? loam_world_find_card (world, loam_job_get_result (job)) : 0;
}

/* ---- Trust ---- */

/* Stored blocks are identified by their source, so barring an imported block would also bar the
 * user's identical one. Without captures it is only code that the user already has, so it is
 * exempt. */
static GPtrArray *
list_own_blocks (StVm *vm)
{
  g_autoptr (GArray) blocks =
      st_class_all_instances (vm, st_vm_find_kernel_class (vm, "BlockClosure"));
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < blocks->len; i++) {
    StValue block = g_array_index (blocks, StValue, i);

    if (st_kind_of (block) == ST_KIND_BLOCK && st_object_id (block) != 0
        && st_block_n_captures (block) == 0) {
      g_autofree char *source = st_block_source (block);

      g_ptr_array_add (names, loam_import_name_block (source));
    }
  }
  return names;
}

/* Adds the record that marks the import as untrusted, if it needs one, and answers its key.
 * Uninitialized cards always need one, since trusting initializes them. An export of a world with
 * an untrusted import brings its own record, which only the user can remove. */
static char *
add_waiting_record (LoamWorld *world, const char *name, LoamImportTrust trust, GPtrArray *records,
                    const LoamImportReport *report)
{
  if (trust == LOAM_IMPORT_UNTRUSTED)
    g_ptr_array_unref (take_records (records, is_of_no_card, NULL));
  if (trust == LOAM_IMPORT_TRUSTED)
    g_ptr_array_unref (
        take_records (records, (RecordTest) loam_record_is_kind, LOAM_RECORD_UNTRUSTED));
  if (trust != LOAM_IMPORT_UNTRUSTED
      && (!has_kind (records, LOAM_RECORD_FRESH) || has_kind (records, LOAM_RECORD_UNTRUSTED)))
    return NULL;

  LoamRecord *record = import_survey (world, name, records, report);

  if (!record)
    return NULL;
  if (trust == LOAM_IMPORT_UNTRUSTED)
    import_make_room_for_bars (records, record);
  g_ptr_array_add (records, record);
  return g_strdup (loam_record_get_key (record));
}

/* ---- All of it ---- */

/* The file does not say which card was shared, but that one links to the others, and so no other
 * leads to it. Facts come along without a link, and lead only if there is nothing else. */
static gint64
find_lead (LoamWorld *world, GArray *cards)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  gint64 lead = cards->len > 0 ? g_array_index (cards, gint64, 0) : 0;
  LoamCardInfo card;

  for (guint i = cards->len; i-- > 0;) {
    if (!loam_world_get_card (world, g_array_index (cards, gint64, i), &card)
        || card.kind == LOAM_CARD_FACT || loam_id_set_has (seen, card.object))
      continue;
    lead = card.id;
    walk_from (world->vm, card.object, seen, NULL, NULL);
  }
  return lead;
}

static GArray *
list_positions (GPtrArray *records)
{
  GArray *positions = g_array_new (FALSE, FALSE, sizeof (LoamPoint));

  for (guint i = 0; i < records->len; i++) {
    LoamPoint position = { loam_record_get_double (records->pdata[i], "x", 0),
                           loam_record_get_double (records->pdata[i], "y", 0) };

    if (loam_record_is_kind (records->pdata[i], LOAM_RECORD_CARD))
      g_array_append_val (positions, position);
  }
  return positions;
}

gboolean
loam_world_import (LoamWorld *world, const char *actor, const char *path, LoamImportTrust trust,
                   LoamImported *imported, GError **error)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *summary = g_strdup_printf (_ ("Imported ‘%s’"), name);
  g_autoptr (LoamAction) action = loam_action_new (actor, summary);

  return loam_world_import_as (world, action, path, trust, imported, error);
}

gboolean
loam_world_import_as (LoamWorld *world, LoamAction *action, const char *path, LoamImportTrust trust,
                      LoamImported *imported, GError **error)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autoptr (GPtrArray) own_blocks = list_own_blocks (world->vm);
  g_auto (LoamImportReport) report = { 0 };
  Mark mark = world_mark (world);
  g_autoptr (GPtrArray) records = loam_store_import (world->store, path, &report, error);

  if (!records)
    return FALSE;
  if (trust == LOAM_IMPORT_DEFAULT && !report.world_was_empty)
    trust = LOAM_IMPORT_UNTRUSTED;
  for (guint i = 0; i < own_blocks->len; i++)
    g_hash_table_remove (report.code, own_blocks->pdata[i]);
  imported->notes = g_steal_pointer (&report.notes);
  arrows_drop_loose (records);
  merge_facts (world, records, imported->notes);
  imported->origins = list_positions (records);

  g_autoptr (GPtrArray) needs =
      take_records (records, (RecordTest) loam_record_is_kind, LOAM_RECORD_NEED);
  g_autofree char *key = add_waiting_record (world, name, trust, records, &report);
  g_autoptr (GError) failure = NULL;

  card_records_make_room (world->canvas, records);
  card_records_pause_routines (records);
  card_records_leave_absent_groups (records);
  if (!loam_store_commit (world->store, action, records, error)) {
    world_roll_back (world, &mark);
    return FALSE;
  }
  world_adopt (world, action, records);
  /* A card may have been cut short by a neighbour that did not come along. */
  order_review_cramped (world);
  imported->cards = card_records_list_cards (records);
  if (key && trust != LOAM_IMPORT_UNTRUSTED && !loam_world_trust (world, action, key, &failure))
    g_ptr_array_add (imported->notes, g_strdup (failure->message));
  imported->lead = find_lead (world, imported->cards);
  imported->asker = needs->len > 0 ? ask_for_facts (world, action, needs) : 0;
  return TRUE;
}
