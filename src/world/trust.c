#include "loam-listing.h"
#include "st-bar.h"
#include "store/export.h"
#include "world/imported-facts.h"
#include "world/job-private.h"
#include "world/kernel-variables.h"
#include "world/trust-private.h"

#include <glib/gi18n.h>
#include <inttypes.h>

typedef struct {
  char *key;
  char *name;
  GPtrArray *reach;
  guint n_cards;
} Import;

struct Trust {
  GPtrArray *imports;
  GHashTable *cards; /* An id -> its Import. */
  GHashTable *code;  /* An item of TRUST_CODE -> the first Import that has it. */
  GPtrArray *fresh;  /* The records. */
  GArray *set_aside; /* The kernel's variables, during a preview. */
};

static void
import_free (gpointer data)
{
  Import *import = data;

  g_free (import->key);
  g_free (import->name);
  g_ptr_array_unref (import->reach);
  g_free (import);
}

void
trust_free (Trust *trust)
{
  g_ptr_array_unref (trust->imports);
  g_hash_table_unref (trust->cards);
  g_hash_table_unref (trust->code);
  g_ptr_array_unref (trust->fresh);
  g_free (trust);
}

/* ---- What waits ---- */

static Import *
import_of_class (Trust *trust, const StClass *klass)
{
  Import *import = NULL;

  for (klass = st_class_instance_side (klass); !import && klass && !st_class_is_kernel (klass);
       klass = st_class_superclass (klass))
    import = g_hash_table_lookup (trust->code, st_class_name (klass));
  return import;
}

static Import *
import_of_card (LoamWorld *world, gint64 id)
{
  if (world->trust->imports->len == 0)
    return NULL;

  const Card *card = canvas_lookup (world->canvas, id);
  Import *import = g_hash_table_lookup (world->trust->cards, GSIZE_TO_POINTER (id));

  if (import || !card)
    return import;
  return import_of_class (world->trust, card_class (world->vm, card));
}

static Import *
import_with_key (Trust *trust, const char *key)
{
  for (guint i = 0; i < trust->imports->len; i++)
    if (g_str_equal (((Import *) trust->imports->pdata[i])->key, key))
      return trust->imports->pdata[i];
  return NULL;
}

gboolean
loam_world_card_waits (LoamWorld *world, gint64 id)
{
  return import_of_card (world, id) != NULL;
}

gboolean
loam_world_class_waits (LoamWorld *world, const StClass *klass)
{
  return import_of_class (world->trust, klass) != NULL;
}

GPtrArray *
loam_world_list_waiting_imports (LoamWorld *world)
{
  GPtrArray *keys = g_ptr_array_new ();

  for (guint i = 0; i < world->trust->imports->len; i++)
    g_ptr_array_add (keys, ((Import *) world->trust->imports->pdata[i])->key);
  return keys;
}

const char *
loam_world_find_waiting_import (LoamWorld *world, gint64 card)
{
  const Import *import = import_of_card (world, card);

  return import ? import->key : NULL;
}

const char *
trust_find_import_of_code (LoamWorld *world, const char *item)
{
  const Import *import = g_hash_table_lookup (world->trust->code, item);

  return import ? import->key : NULL;
}

const char *
loam_world_get_import_name (LoamWorld *world, const char *key)
{
  return import_with_key (world->trust, key)->name;
}

GPtrArray *
loam_world_get_import_reach (LoamWorld *world, const char *key)
{
  return import_with_key (world->trust, key)->reach;
}

guint
loam_world_count_import_cards (LoamWorld *world, const char *key)
{
  return import_with_key (world->trust, key)->n_cards;
}

/* ---- Keeping it from running ---- */

/* A method that was added to a class of Loam's or the user's is hidden, not just refused, so that
 * an override cannot even break the code that would have run it. */
static StBar
find_bar (StVm *vm, const StMethod *method, gboolean is_lone_block)
{
  Trust *trust = loam_world_from_vm (vm)->trust;
  const StClass *klass = st_method_class (method);

  if (g_hash_table_size (trust->code) == 0)
    return ST_BAR_NONE;
  if (!st_class_is_kernel (klass)
      && g_hash_table_contains (trust->code, st_class_name (st_class_instance_side (klass))))
    return ST_BAR_REFUSED;

  g_autofree char *item =
      is_lone_block ? loam_import_name_block (st_method_source (method))
                    : g_strconcat (st_class_name (klass), ">>", st_method_selector (method), NULL);

  if (!g_hash_table_contains (trust->code, item))
    return ST_BAR_NONE;
  return is_lone_block ? ST_BAR_REFUSED : ST_BAR_HIDDEN;
}

static StValue
refuse (StVm *vm, const StValue *args)
{
  return st_vm_raise (vm, "AgentNotTrusted",
                      "This code of %s was imported, and does not run until the user trusts it",
                      st_class_name (st_class_of (vm, args[0])));
}

gboolean
loam_world_require_trust (LoamWorld *world, gint64 id, GError **error)
{
  if (!loam_world_card_waits (world, id))
    return TRUE;
  return loam_fail (error, LOAM_WORLD_ERROR, LOAM_WORLD_ERROR_FAILED,
                    _ ("Card %" PRId64
                       " was imported, and waits for your trust. Press Trust on it, or "
                       "run “loam trust %" PRId64 "”."),
                    id, id);
}

LoamFailure *
trust_refuse_job (LoamWorld *world, const LoamJobOptions *options)
{
  if (loam_world_in_preview (world) || !loam_world_card_waits (world, options->card))
    return NULL;
  return failure_new (NULL, ST_FAILURE_ERROR, "AgentNotTrusted",
                      "This card was imported, and does not run until the user trusts it");
}

void
trust_hide_cards (LoamWorld *world, GArray *ids)
{
  guint count = 0;

  if (loam_world_in_preview (world))
    return;
  for (guint i = 0; i < ids->len; i++)
    if (!loam_world_card_waits (world, g_array_index (ids, gint64, i)))
      g_array_index (ids, gint64, count++) = g_array_index (ids, gint64, i);
  g_array_set_size (ids, count);
}

static gboolean
holds_timers (gint64 id, gpointer world)
{
  return loam_world_card_waits (world, id);
}

/* ---- Following the records ---- */

static GStrv
read_list (const LoamRecord *record, const char *field)
{
  const char *text = loam_record_get_text (record, field);

  return g_strsplit (text ? text : "", "\n", -1);
}

static void
list_field (GPtrArray *listing, const char *heading, const LoamRecord *record, const char *field)
{
  g_auto (GStrv) items = read_list (record, field);

  for (guint i = 0; items[i]; i++)
    loam_listing_add (listing, heading, items[i]);
}

static void
add_import (Trust *trust, const LoamRecord *record)
{
  const char *name = loam_record_get_text (record, TRUST_NAME);
  g_auto (GStrv) cards = read_list (record, TRUST_CARDS);
  g_auto (GStrv) code = read_list (record, TRUST_CODE);
  Import *import = g_new (Import, 1);

  *import =
      (Import){ g_strdup (loam_record_get_key (record)), g_utf8_make_valid (name ? name : "", -1),
                loam_listing_new (), g_strv_length (cards) };
  list_field (import->reach, _ ("Hosts"), record, TRUST_HOSTS);
  list_field (import->reach, _ ("Facts"), record, TRUST_FACTS);
  list_field (import->reach, _ ("Cards"), record, TRUST_OTHER_CARDS);
  g_ptr_array_add (trust->imports, import);
  for (guint i = 0; cards[i]; i++)
    if (g_ascii_strtoll (cards[i], NULL, 10) > 0)
      g_hash_table_insert (trust->cards, GSIZE_TO_POINTER (g_ascii_strtoll (cards[i], NULL, 10)),
                           import);
  for (guint i = 0; code[i]; i++)
    if (!g_hash_table_contains (trust->code, code[i]))
      g_hash_table_insert (trust->code, g_strdup (code[i]), import);
}

gboolean
trust_load (LoamWorld *world, GError **error)
{
  g_autoptr (GPtrArray) waiting =
      loam_store_read_records (world->store, LOAM_RECORD_UNTRUSTED, error);
  GPtrArray *fresh =
      waiting ? loam_store_read_records (world->store, LOAM_RECORD_FRESH, error) : NULL;

  if (!fresh)
    return FALSE;
  g_clear_pointer (&world->trust, trust_free);
  world->trust = g_new (Trust, 1);
  *world->trust = (Trust){ g_ptr_array_new_with_free_func (import_free),
                           g_hash_table_new (NULL, NULL), loam_text_table_new (), fresh };
  for (guint i = 0; i < waiting->len; i++)
    add_import (world->trust, waiting->pdata[i]);
  st_vm_bar_methods (world->vm, find_bar, refuse);
  canvas_set_timer_hold (world->canvas, holds_timers, world);
  return TRUE;
}

static gboolean
is_about_trust (gconstpointer record, gconstpointer unused)
{
  return loam_record_is_kind (record, LOAM_RECORD_UNTRUSTED)
         || loam_record_is_kind (record, LOAM_RECORD_FRESH);
}

void
trust_follow (LoamWorld *world, GPtrArray *records)
{
  if (!records || !g_ptr_array_find_with_equal_func (records, NULL, is_about_trust, NULL))
    return;

  g_autoptr (GArray) ids = canvas_list (world->canvas, NULL);
  g_autofree gboolean *waited = g_new (gboolean, ids->len + 1);

  for (guint i = 0; i < ids->len; i++)
    waited[i] = loam_world_card_waits (world, g_array_index (ids, gint64, i));
  /* If the file cannot be read now, err on the side of not trusting. */
  if (!trust_load (world, NULL)) {
    for (guint i = 0; i < records->len; i++)
      if (loam_record_is_kind (records->pdata[i], LOAM_RECORD_UNTRUSTED)
          && !loam_record_is_removed (records->pdata[i]))
        add_import (world->trust, records->pdata[i]);
    st_vm_bar_methods (world->vm, find_bar, refuse);
  }
  if (world->timers)
    timers_update (world->timers);
  for (guint i = 0; i < ids->len; i++)
    if (waited[i] != loam_world_card_waits (world, g_array_index (ids, gint64, i)))
      WORLD_TELL (world, card_changed, g_array_index (ids, gint64, i));
}

/* ---- What was shared without data ---- */

static gboolean
is_fresh_of (LoamWorld *world, const LoamRecord *record, const Import *import)
{
  gint64 card = g_ascii_strtoll (loam_record_get_key (record), NULL, 10);

  return g_hash_table_lookup (world->trust->cards, GSIZE_TO_POINTER (card)) == import;
}

gboolean
trust_card_is_fresh (LoamWorld *world, gint64 id)
{
  const Import *import = import_of_card (world, id);

  for (guint i = 0; import && i < world->trust->fresh->len; i++)
    if (is_fresh_of (world, world->trust->fresh->pdata[i], import))
      return TRUE;
  return FALSE;
}

/* A job that initializes it all, or NULL if there is nothing to do. */
static LoamJob *
new_initialization (LoamWorld *world, const Import *import, const LoamJobOptions *options)
{
  g_autoptr (GArray) lists = g_array_new (FALSE, FALSE, sizeof (StValue));

  for (guint i = 0; i < world->trust->fresh->len; i++) {
    StValue list = loam_record_get_value (world->trust->fresh->pdata[i], FRESH_OBJECTS);

    if (list != ST_NONE && is_fresh_of (world, world->trust->fresh->pdata[i], import))
      g_array_append_val (lists, list);
  }
  if (lists->len == 0)
    return NULL;

  StValue all = st_array_new (world->vm, (StValue *) (gpointer) lists->data, lists->len);

  return loam_job_new_class_send (world, options, "AgentSharing", "initializeAll:", &all, 1);
}

/* ---- Previews ---- */

gboolean
loam_world_begin_preview (LoamWorld *world, gint64 id)
{
  const Import *import = import_of_card (world, id);

  if (!import || loam_world_in_preview (world))
    return FALSE;
  loam_world_begin_trial (world);
  world->state |= WORLD_PREVIEW;
  world->trust->set_aside = kernel_variables_set_aside (world->vm);
  if ((world->flags & LOAM_WORLD_SAFE) != 0)
    return TRUE;
  st_vm_lift_bars (world->vm, TRUE);

  g_autoptr (LoamJob) job =
      new_initialization (world, import, &(LoamJobOptions){ .kind = LOAM_JOB_HANDLER, .card = id });

  if (job)
    loam_job_run (job);
  return TRUE;
}

void
loam_world_end_preview (LoamWorld *world)
{
  kernel_variables_put_back (world->vm, g_steal_pointer (&world->trust->set_aside));
  loam_world_end_trial (world);
  world->state &= ~WORLD_PREVIEW;
  st_vm_lift_bars (world->vm, FALSE);
}

/* ---- Trusting ---- */

LoamAction *
loam_world_new_trust_action (LoamWorld *world, const char *actor, const char *key)
{
  g_autofree char *summary =
      g_strdup_printf (_ ("Trusted ‘%s’"), loam_world_get_import_name (world, key));

  return loam_action_new (actor, summary);
}

/* Untrusted facts were hidden, so the user may have reused their keys meanwhile. */
static void
make_fact_keys_unique (LoamWorld *world, const Import *import, GPtrArray *notes)
{
  g_autoptr (GArray) ids = loam_world_list_facts (world);
  g_autoptr (FactKeys) keys = fact_keys_new (world);

  for (guint i = 0; i < ids->len; i++) {
    const Card *card = canvas_lookup (world->canvas, g_array_index (ids, gint64, i));

    if (import_of_card (world, card->id) == import)
      fact_keys_claim (keys, st_root_get (card->object), notes);
  }
}

static void
ignore_end (LoamJob *job, gpointer data)
{
}

/* Treat the trust as an earlier turn of the job, so that it is undone if the job fails. */
static gboolean
initialize (LoamJob *job, guint64 mark, GError **error)
{
  job->has_committed = TRUE;
  job->history_mark = mark;
  job_start_at_once (job);
  if (!job->failure)
    return TRUE;

  g_autofree char *cause = loam_failure_summary (job->failure);

  job->done = ignore_end;
  return loam_fail (error, LOAM_WORLD_ERROR, LOAM_WORLD_ERROR_FAILED,
                    _ ("The card could not be set up, and is still not trusted. %s"), cause);
}

gboolean
loam_world_trust (LoamWorld *world, LoamAction *action, const char *key, GError **error)
{
  const Import *import = import_with_key (world->trust, key);
  g_autoptr (GPtrArray) records = loam_record_array_new ();
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (LoamJob) job = new_initialization (
      world, import, &(LoamJobOptions){ .kind = LOAM_JOB_BACKGROUND, .action = action });
  guint64 history_mark = loam_history_mark (world->store);
  Mark mark = world_mark (world);

  g_ptr_array_add (records, loam_record_new_removed (LOAM_RECORD_UNTRUSTED, key));
  for (guint i = 0; i < world->trust->fresh->len; i++)
    if (is_fresh_of (world, world->trust->fresh->pdata[i], import))
      g_ptr_array_add (
          records, loam_record_new_removed (LOAM_RECORD_FRESH,
                                            loam_record_get_key (world->trust->fresh->pdata[i])));
  make_fact_keys_unique (world, import, notes);
  if (!loam_store_commit (world->store, action, records, error)) {
    world_roll_back (world, &mark);
    return FALSE;
  }
  world_adopt (world, action, records);
  for (guint i = 0; i < notes->len; i++)
    WORLD_TELL (world, notice, LOAM_NOTICE_TOAST, 0, notes->pdata[i]);
  return !job || initialize (job, history_mark, error);
}
