#include "world/removal-notices.h"

#include "store/removals.h"
#include "world/world-private.h"

#include <glib/gi18n.h>

/* ---- In words ---- */

static char *
phrase (const LoamRemoval *removal, const char *title)
{
  guint n = removal->count;

  if (removal->kind == LOAM_REMOVAL_CARD && g_str_equal (removal->owner, "AgentFact"))
    return g_strdup_printf (_ ("Removed the fact %s"), title);
  if (removal->kind == LOAM_REMOVAL_CARD)
    return g_strdup_printf (_ ("Removed the card %s"), title);
  /* Translators: %s is the title of a card, here and below. */
  if (removal->kind == LOAM_REMOVAL_TEXT)
    return g_strdup_printf (
        removal->is_replaced ? _ ("Replaced text in %s") : _ ("Removed text from %s"), title);
  if (removal->kind == LOAM_REMOVAL_FIELDS)
    return g_strdup_printf (ngettext ("Changed %u entry in %s", "Changed %u entries in %s", n), n,
                            title);
  if (*removal->number != '\0')
    /* Translators: the first %s is a number that the user had typed. */
    return g_strdup_printf (_ ("Replaced %s in %s"), removal->number, title);
  if (removal->kind == LOAM_REMOVAL_VALUES)
    return g_strdup_printf (
        removal->is_replaced
            ? ngettext ("Replaced %u value in %s", "Replaced %u values in %s", n)
            : ngettext ("Removed %u value from %s", "Removed %u values from %s", n),
        n, title);
  return g_strdup_printf (
      removal->is_replaced ? ngettext ("Replaced %u entry in %s", "Replaced %u entries in %s", n)
                           : ngettext ("Removed %u entry from %s", "Removed %u entries from %s", n),
      n, title);
}

/* Attribute a class's data to a card of that class, which is what the user recognises. */
static gint64
card_for (LoamWorld *world, const LoamRemoval *removal)
{
  StClass *klass = removal->card == 0 ? st_vm_find_class (world->vm, removal->owner) : NULL;
  g_autoptr (GArray) cards = klass ? loam_world_list_cards_of (world, klass) : NULL;

  return cards && cards->len > 0 ? g_array_index (cards, gint64, 0) : removal->card;
}

/* Groups come and go as the canvas is tidied, and messages are Loam's own. */
static gboolean
is_the_users (const LoamRemoval *removal)
{
  return !g_str_equal (removal->owner, "AgentGroup")
         && !g_str_equal (removal->owner, "AgentSystemMessage");
}

static void
describe (LoamWorld *world, GPtrArray *removed, gint64 action, const LoamRemoval *removal)
{
  gint64 card = card_for (world, removal);
  g_autofree char *title = canvas_lookup (world->canvas, card) ? loam_world_card_title (world, card)
                                                               : g_strdup (removal->owner);
  g_autofree char *text =
      phrase (removal, *g_strstrip (g_strdelimit (title, "\r\n", ' ')) ? title : removal->owner);

  loam_removed_array_add (removed, action, card, text);
}

static void add_fact_changes (LoamWorld *world, GPtrArray *removed, gint64 action);

GPtrArray *
loam_world_describe_removals (LoamWorld *world, gint64 action)
{
  g_autoptr (GArray) removals = loam_store_list_removals (world->store, action, NULL);
  GPtrArray *removed = loam_removed_array_new ();

  loam_world_begin_trial (world);
  for (guint i = 0; removals && i < removals->len; i++)
    if (is_the_users (&g_array_index (removals, LoamRemoval, i)))
      describe (world, removed, action, &g_array_index (removals, LoamRemoval, i));
  loam_world_end_trial (world);
  add_fact_changes (world, removed, action);
  return removed;
}

/* ---- In the file. A record's key is "card/action.index", or "card/action.fact". ---- */

static gint64
action_of (const LoamRecord *record)
{
  return loam_record_get_int (record, "action", 0);
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  const LoamRecord *one = *(LoamRecord *const *) a, *other = *(LoamRecord *const *) b;

  if (action_of (one) != action_of (other))
    return action_of (one) > action_of (other) ? -1 : 1;
  return (int) (loam_record_get_int (one, "index", 0) - loam_record_get_int (other, "index", 0));
}

static GPtrArray *
read_notices (LoamWorld *world)
{
  GPtrArray *records = loam_store_read_records (world->store, LOAM_RECORD_REMOVAL, NULL);

  if (!records)
    return loam_record_array_new ();
  g_ptr_array_sort (records, compare_newest_first);
  return records;
}

/* Takes away the notices of that action, or with 0 of all. */
static GPtrArray *
list_dismissals (LoamWorld *world, gint64 action)
{
  g_autoptr (GPtrArray) notices = read_notices (world);
  GPtrArray *records = loam_record_array_new ();

  for (guint i = 0; i < notices->len; i++)
    if (action == 0 || action_of (notices->pdata[i]) == action)
      g_ptr_array_add (records, loam_record_new_removed (LOAM_RECORD_REMOVAL,
                                                         loam_record_get_key (notices->pdata[i])));
  return records;
}

void
loam_world_dismiss_removals (LoamWorld *world, gint64 action)
{
  g_autoptr (GPtrArray) records = list_dismissals (world, action);

  /* A notice that cannot be taken away is simply shown again. */
  loam_store_commit_texts (world->store, records, NULL);
}

static char *
fact_key (gint64 action, gint64 card)
{
  return g_strdup_printf ("%" G_GINT64_FORMAT "/%" G_GINT64_FORMAT ".fact", card, action);
}

static gboolean
is_about_card (gconstpointer removed, gconstpointer card)
{
  return ((const LoamRemoved *) removed)->card == *(const gint64 *) card;
}

/* One line about a fact is enough. */
static void
add_fact_changes (LoamWorld *world, GPtrArray *removed, gint64 action)
{
  g_autoptr (GPtrArray) notices = read_notices (world);

  for (guint i = 0; i < notices->len; i++) {
    const char *key = loam_record_get_key (notices->pdata[i]);
    const char *text = loam_record_get_text (notices->pdata[i], "text");
    gint64 card = g_ascii_strtoll (key, NULL, 10);

    if (action_of (notices->pdata[i]) == action && g_str_has_suffix (key, ".fact") && text
        && !g_ptr_array_find_with_equal_func (removed, &card, is_about_card, NULL))
      loam_removed_array_add (removed, action, card, text);
  }
}

static void
add_line (GPtrArray *records, const char *key, gint64 action, guint index, const char *text)
{
  LoamRecord *record = loam_record_new (LOAM_RECORD_REMOVAL, key);

  loam_record_set_int (record, "action", action);
  loam_record_set_int (record, "index", index);
  loam_record_set_text (record, "text", text);
  g_ptr_array_add (records, record);
}

static void
post (LoamWorld *world, GPtrArray *records)
{
  if (loam_store_commit_texts (world->store, records, NULL))
    WORLD_TELL (world, changed, NULL, 0);
}

/* A fact's line keeps its key, by which it is found when the notice is worked out again. */
static char *
key_for (LoamWorld *world, gint64 action, const LoamRemoved *line, guint index)
{
  g_autofree char *key = fact_key (action, line->card);
  g_autoptr (LoamRecord) fact =
      loam_store_read_record (world->store, LOAM_RECORD_REMOVAL, key, NULL);

  if (fact && g_strcmp0 (loam_record_get_text (fact, "text"), line->text) == 0)
    return g_steal_pointer (&key);
  return g_strdup_printf ("%" G_GINT64_FORMAT "/%" G_GINT64_FORMAT ".%u", line->card, action,
                          index);
}

void
loam_world_post_removals (LoamWorld *world, gint64 action, const GPtrArray *removed)
{
  g_autoptr (GPtrArray) records = list_dismissals (world, action);

  for (guint i = 0; i < removed->len; i++) {
    const LoamRemoved *each = removed->pdata[i];
    g_autofree char *key = key_for (world, action, each, i);

    add_line (records, key, action, i, each->text);
  }
  post (world, records);
}

void
loam_world_post_fact_change (LoamWorld *world, gint64 action, gint64 card, const char *text)
{
  g_autoptr (GPtrArray) records = loam_record_array_new ();
  g_autofree char *key = fact_key (action, card);

  add_line (records, key, action, 0, text);
  post (world, records);
}

/* An undone action shows no notice until it is redone, and an expired one cannot offer Undo. */
static gboolean
is_undoable (LoamWorld *world, gint64 action)
{
  LoamHistoryFilter filter = { .before = action + 1, .limit = 1, .with_automatic = TRUE };
  g_autoptr (GPtrArray) entries = loam_history_list (world->store, &filter, NULL);
  const LoamHistoryEntry *entry = entries && entries->len > 0 ? entries->pdata[0] : NULL;

  return entry && entry->id == (guint64) action && !entry->undone;
}

GPtrArray *
loam_world_list_removals (LoamWorld *world, guint most_actions)
{
  g_autoptr (GPtrArray) notices = read_notices (world);
  GPtrArray *removed = loam_removed_array_new ();
  gboolean is_shown = FALSE;

  for (guint i = 0, n_actions = 0; i < notices->len; i++) {
    const LoamRecord *notice = notices->pdata[i];
    const char *text = loam_record_get_text (notice, "text");

    if (i == 0 || action_of (notice) != action_of (notices->pdata[i - 1])) {
      is_shown = n_actions < most_actions && is_undoable (world, action_of (notice));
      n_actions += is_shown;
    }
    if (is_shown && text)
      loam_removed_array_add (removed, action_of (notice),
                              g_ascii_strtoll (loam_record_get_key (notice), NULL, 10), text);
  }
  return removed;
}
