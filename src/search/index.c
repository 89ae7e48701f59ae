#include "search/index.h"

#include "base/sources.h"
#include "loam-query.h"
#include "search/fingerprints.h"
#include "world/arrows.h"
#include "world/debuggable.h"

/* How long the world must have been quiet for reading to start in the background. */
#define QUIET_TIME (500 * G_TIME_SPAN_MILLISECOND)
/* A survey goes through all the world's objects in one go, which would hold up the next press. So a
 * large world must have been quiet for this many times as long as the last survey took. */
#define QUIET_FACTOR 40
/* After this much reading, the world's other work gets a turn. */
#define SLICE (4 * G_TIME_SPAN_MILLISECOND)
/* A render this slow would be felt, so such a card is read again only when a search waits. */
#define SLOW (100 * G_TIME_SPAN_MILLISECOND)
/* A card that takes this long has probably met its deadline, as the others of its class would. */
#define STUCK (2 * G_TIME_SPAN_SECOND)
/* How long a text that is fleeting counts as current. */
#define FLEETING_LIFE G_TIME_SPAN_SECOND

typedef struct {
  LoamIndexEntry public;
  gboolean is_stale; /* Its body is, and so are its names. */
  gboolean needs_names;
  gboolean is_slow;
  LoamCardReader *reader; /* While its body is partly read. */
  gint64 read_at;
} Entry;

typedef struct {
  LoamIndexFunc func;
  gpointer data;
} Waiter;

struct LoamIndex {
  LoamWorld *world;
  LoamFingerprints *prints;
  GPtrArray *entries; /* In the order of their ids. */
  guint next;         /* The entries before this one have been dealt with. */
  GHashTable *stuck_classes;
  GArray *waiters;
  GSource *bell;
  gint64 quiet_time;

  /* What has happened since the last survey. */
  gboolean has_changed;
  GHashTable *touched; /* A set of the ids of cards whose own jobs changed something. */
  GHashTable *moved;   /* And of those whose record changed, which may rename them. */
  gint64 day;
  gboolean wants_survey;
};

/* ---- The labels of arrows, which count for the cards at both ends ---- */

static void
add_label (GHashTable *labels, gint64 card, const char *label)
{
  const char *earlier = g_hash_table_lookup (labels, GSIZE_TO_POINTER (card));

  g_hash_table_insert (labels, GSIZE_TO_POINTER (card),
                       g_strconcat (earlier ? earlier : "", label, "\n", NULL));
}

static GHashTable *
read_labels (LoamWorld *world)
{
  g_autoptr (GArray) arrows = loam_world_list_arrows (world);
  GHashTable *labels = g_hash_table_new_full (NULL, NULL, NULL, g_free);

  for (guint i = 0; i < arrows->len; i++) {
    const LoamArrow *arrow = &g_array_index (arrows, LoamArrow, i);

    add_label (labels, arrow->from, arrow->label);
    add_label (labels, arrow->to, arrow->label);
  }
  return labels;
}

static void
set_labels (LoamIndexEntry *entry, GHashTable *labels)
{
  const char *own = g_hash_table_lookup (labels, GSIZE_TO_POINTER (entry->card));

  if (g_strcmp0 (own, entry->labels) == 0)
    return;
  loam_set_string (&entry->labels, own);
  loam_take_string (&entry->folded_labels, own ? loam_fold (own, -1) : NULL);
}

/* ---- One card ---- */

static void
read_names (LoamIndexEntry *entry, LoamWorld *world, gboolean may_run)
{
  gboolean is_group = loam_world_card_is (world, entry->card, LOAM_CARD_GROUP);

  loam_world_begin_trial (world);
  loam_take_string (&entry->title, may_run ? loam_world_card_title (world, entry->card)
                                           : loam_world_card_default_title (world, entry->card));
  /* A group describes itself by its cards, which are found by themselves. */
  loam_take_string (&entry->description, may_run && !is_group
                                             ? loam_world_card_description (world, entry->card)
                                             : g_strdup (entry->title));
  loam_world_end_trial (world);

  g_autofree char *names = g_strjoin ("\n", entry->title, entry->description, NULL);

  loam_take_string (&entry->names, loam_fold (names, -1));
}

static void
set_body (LoamIndexEntry *entry, LoamCardText body)
{
  loam_card_text_clear (&entry->body);
  entry->body = body;
  if (!body.text)
    entry->body.text = g_strdup ("");
  loam_take_string (&entry->folded, loam_fold (entry->body.text, -1));
}

/* Takes one step towards making an entry current. */
static void
advance (Entry *entry, LoamWorld *world, GHashTable *stuck_classes)
{
  gint64 id = entry->public.card, began = g_get_monotonic_time ();
  StClass *klass = loam_card_class (world, id);
  gboolean may_run = klass && !g_hash_table_contains (stuck_classes, klass);
  gboolean has_body = may_run && !loam_world_card_is (world, id, LOAM_CARD_GROUP);
  LoamCardText body = { .is_partial = !may_run };

  if (entry->needs_names)
    read_names (&entry->public, world, may_run);
  entry->needs_names = FALSE;
  if (!entry->is_stale)
    return;

  gboolean is_first = !entry->reader;

  if (has_body && is_first)
    entry->reader = loam_card_reader_new (world, id);
  if (!has_body || loam_card_reader_step (entry->reader, &body)) {
    set_body (&entry->public, body);
    g_clear_pointer (&entry->reader, loam_card_reader_free);
    entry->is_stale = FALSE;
  }
  entry->read_at = g_get_monotonic_time ();
  if (is_first)
    entry->is_slow = entry->read_at - began > SLOW;
  if (is_first && has_body && entry->read_at - began >= STUCK && !st_class_is_kernel (klass))
    g_hash_table_add (stuck_classes, klass);
}

static void
entry_clear (LoamIndexEntry *entry)
{
  g_free (entry->labels);
  g_free (entry->folded_labels);
  g_free (entry->title);
  g_free (entry->description);
  g_free (entry->names);
  g_free (entry->folded);
  loam_card_text_clear (&entry->body);
}

void
loam_index_scan (LoamWorld *world, GCancellable *cancellable, GFunc func, gpointer data)
{
  g_autoptr (GArray) ids = loam_world_list_cards (world);
  g_autoptr (GHashTable) labels = read_labels (world);
  g_autoptr (GHashTable) stuck_classes = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < ids->len && !g_cancellable_is_cancelled (cancellable); i++) {
    Entry entry = { { g_array_index (ids, gint64, i) }, .is_stale = TRUE, .needs_names = TRUE };

    while (entry.is_stale)
      advance (&entry, world, stuck_classes);
    set_labels (&entry.public, labels);
    func (&entry.public, data);
    entry_clear (&entry.public);
  }
}

static void
entry_free (gpointer data)
{
  Entry *entry = data;

  if (!entry)
    return;
  entry_clear (&entry->public);
  g_clear_pointer (&entry->reader, loam_card_reader_free);
  g_free (entry);
}

static void
make_stale (Entry *entry)
{
  entry->is_stale = entry->needs_names = TRUE;
  g_clear_pointer (&entry->reader, loam_card_reader_free);
}

/* ---- Surveying: finding out which cards have to be read ---- */

static gint64
get_day (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_from_unix_local (st_clock_now () / G_USEC_PER_SEC);

  return now ? g_date_time_get_year (now) * 400 + g_date_time_get_day_of_year (now) : 0;
}

static void
follow_canvas (LoamIndex *index)
{
  g_autoptr (GArray) ids = loam_world_list_cards (index->world);
  g_autoptr (GPtrArray) old = index->entries;
  guint at = 0;

  index->entries = g_ptr_array_new_full (ids->len, entry_free);
  for (guint i = 0; i < ids->len; i++) {
    gint64 id = g_array_index (ids, gint64, i);

    while (at < old->len && ((Entry *) old->pdata[at])->public.card < id)
      at++;
    if (at < old->len && ((Entry *) old->pdata[at])->public.card == id) {
      g_ptr_array_add (index->entries, old->pdata[at]);
      old->pdata[at++] = NULL;
    } else {
      Entry entry = { { id }, .is_stale = TRUE, .needs_names = TRUE };

      g_ptr_array_add (index->entries, g_memdup2 (&entry, sizeof entry));
    }
  }
}

static void
survey (LoamIndex *index)
{
  gint64 day = get_day (), began = g_get_monotonic_time ();
  gboolean is_paused = loam_world_is_paused (index->world);

  if (!index->has_changed && day == index->day && !is_paused)
    return;

  g_autoptr (GArray) changed = loam_fingerprints_take (index->prints, day);
  g_autoptr (GHashTable) labels = read_labels (index->world);

  loam_id_set_add_all (index->touched, changed);
  follow_canvas (index);
  for (guint i = 0; i < index->entries->len; i++) {
    Entry *entry = index->entries->pdata[i];

    if (loam_id_set_has (index->touched, entry->public.card))
      make_stale (entry);
    set_labels (&entry->public, labels);
    entry->needs_names |= loam_id_set_has (index->moved, entry->public.card);
  }
  g_hash_table_remove_all (index->touched);
  g_hash_table_remove_all (index->moved);
  g_hash_table_remove_all (index->stuck_classes);
  /* What a paused turn has written may yet be rolled back, and nobody is told of that. */
  index->has_changed = is_paused;
  index->day = day;
  index->quiet_time = MAX (QUIET_TIME, (g_get_monotonic_time () - began) * QUIET_FACTOR);
}

/* ---- Reading ---- */

/* Answers whether it got through all entries by that time. */
static gboolean
read_until (LoamIndex *index, gint64 time)
{
  while (index->next < index->entries->len) {
    Entry *entry = index->entries->pdata[index->next];

    if ((!entry->is_stale && !entry->needs_names)
        || (entry->is_slow && !entry->reader && index->waiters->len == 0)) {
      index->next++;
      continue;
    }
    if (g_get_monotonic_time () >= time)
      return FALSE;
    /* The last survey has no fingerprint of what is read after an action. If that action were
     * undone before the next survey, the card would pass for current. */
    if (index->wants_survey)
      loam_id_set_add (index->touched, entry->public.card);
    advance (entry, index->world, index->stuck_classes);
  }
  return TRUE;
}

static void
call_waiters (LoamIndex *index, GPtrArray *entries)
{
  gsize count;
  g_autofree Waiter *waiters = g_array_steal (index->waiters, &count);

  for (gsize i = 0; i < count; i++)
    waiters[i].func (entries, waiters[i].data);
}

static void
work (LoamIndex *index, gint64 until)
{
  if (!read_until (index, until)) {
    g_source_set_priority (index->bell,
                           index->waiters->len > 0 ? G_PRIORITY_DEFAULT : G_PRIORITY_LOW);
    g_source_set_ready_time (index->bell, 0);
    return;
  }
  call_waiters (index, index->entries);
  g_source_set_ready_time (index->bell,
                           index->wants_survey ? g_get_monotonic_time () + index->quiet_time : -1);
}

static gboolean
on_bell (gpointer data)
{
  LoamIndex *index = data;
  gboolean begins = index->next == index->entries->len && index->waiters->len == 0;

  if (begins) {
    survey (index);
    index->wants_survey = FALSE;
    index->next = 0;
  }
  work (index, g_get_monotonic_time () + SLICE);
  return G_SOURCE_CONTINUE;
}

void
loam_index_read (LoamIndex *index, LoamIndexFunc func, gpointer data)
{
  gint64 now = g_get_monotonic_time ();

  survey (index);
  index->wants_survey = FALSE;
  for (guint i = 0; i < index->entries->len; i++) {
    Entry *entry = index->entries->pdata[i];

    if (entry->public.body.is_fleeting && !entry->is_slow && now - entry->read_at > FLEETING_LIFE)
      make_stale (entry);
  }
  index->next = 0;
  g_array_append_vals (index->waiters, &(Waiter){ func, data }, 1);
  /* The main loop does not run while the debugger has paused the world. */
  work (index, loam_world_is_paused (index->world) ? G_MAXINT64 : now + SLICE);
}

/* ---- Following the world ---- */

/* What cards change by themselves waits for a search, or a clock would keep the index busy. */
static void
on_changed (LoamAction *action, gint64 card, gpointer data)
{
  LoamIndex *index = data;

  index->has_changed = TRUE;
  /* The results of its loads are in the card's record, where no fingerprint sees them. */
  loam_id_set_add (index->touched, card);
  if (!action)
    return;
  index->wants_survey = TRUE;
  if (index->next == index->entries->len)
    g_source_set_ready_time (index->bell, g_get_monotonic_time () + index->quiet_time);
}

static void
on_card_changed (gint64 card, gpointer data)
{
  LoamIndex *index = data;

  index->has_changed = TRUE;
  loam_id_set_add (index->moved, card);
}

static void
on_card_invalidated (gint64 card, gpointer data)
{
  LoamIndex *index = data;

  index->has_changed |= loam_world_card_is (index->world, card, LOAM_CARD_AUTOMATION);
}

static const LoamWorldObserver observer = {
  .changed = on_changed,
  .card_changed = on_card_changed,
  .card_invalidated = on_card_invalidated,
};

LoamIndex *
loam_index_new (LoamWorld *world)
{
  LoamIndex *index = g_new0 (LoamIndex, 1);

  index->world = world;
  index->prints = loam_fingerprints_new (world);
  index->entries = g_ptr_array_new ();
  index->stuck_classes = g_hash_table_new (NULL, NULL);
  index->touched = g_hash_table_new (NULL, NULL);
  index->moved = g_hash_table_new (NULL, NULL);
  index->waiters = g_array_new (FALSE, FALSE, sizeof (Waiter));
  index->has_changed = TRUE;
  index->quiet_time = QUIET_TIME;
  index->bell =
      loam_start_source (loam_bell_source_new (), on_bell, index, loam_world_get_context (world));
  g_source_set_ready_time (index->bell, g_get_monotonic_time () + QUIET_TIME);
  loam_world_add_observer (world, &observer, index);
  return index;
}

void
loam_index_free (LoamIndex *index)
{
  call_waiters (index, NULL);
  loam_world_remove_observer (index->world, &observer, index);
  loam_stop_source (index->bell);
  loam_fingerprints_free (index->prints);
  g_ptr_array_unref (index->entries);
  g_hash_table_unref (index->stuck_classes);
  g_hash_table_unref (index->touched);
  g_hash_table_unref (index->moved);
  g_array_unref (index->waiters);
  g_free (index);
}
