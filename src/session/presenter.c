#include "session/presenter.h"

#include "base/sources.h"
#include "loam-ids.h"
#include "loam-sound.h"
#include "st-extensions.h"
#include "world/edits.h"
#include "world/failure-words.h"
#include "world/groups.h"
#include "world/titles.h"
#include "world/trust.h"

#include <glib/gi18n.h>

#define FRAME (16 * G_TIME_SPAN_MILLISECOND)

/* After this much rendering, what is ready goes out and waiting events get their turn. */
#define BUDGET (8 * G_TIME_SPAN_MILLISECOND)

/* A card that takes longer than SLOW to render is not rendered again for other cards' changes until
 * SLOW_REST_FACTOR times that time has passed, so that it cannot slow the whole canvas. */
#define SLOW (50 * G_TIME_SPAN_MILLISECOND)
#define SLOW_REST_FACTOR 10

/* The titles of the cards off screen are read again this long after an action. */
#define RETITLE_DELAY (300 * G_TIME_SPAN_MILLISECOND)

typedef struct {
  LoamCard card; /* What the next snapshot will say. It owns its strings and its view. */
  char *name;    /* What it was renamed to; may be NULL. */
  gboolean is_visible;
  gboolean has_names; /* Its title and description have been read. */
  guint code_hash;    /* As of its last render; 0 before the first. */
  gboolean was_seen;  /* It has been rendered since it came on screen. */

  gboolean is_stale;     /* It is in the queue to be rendered. */
  gboolean is_own_doing; /* And that is because of one of its own events. */
  gint64 due;
  gint64 rest_until;
} Entry;

struct LoamPresenter {
  GSource source; /* Ready when the next frame is due. */
  LoamRuntime *runtime;
  LoamPresentCardsFunc send;
  gpointer data;

  GHashTable *entries; /* Keyed by their own ids. */
  GHashTable *visible; /* A set of Entry. */
  GArray *wanted;      /* The ids that the window last asked for, also of cards that have gone. */
  GArray *opened;      /* The ids of those that are shown away from the canvas. */
  gboolean is_hidden;  /* The window is hidden, so only the opened cards are on screen. */
  GQueue stale;        /* Of Entry. */
  GHashTable *unsent;  /* A set of Entry. */
  GArray *removed;
  gint64 last_frame;

  GSource *namer;
  GArray *unnamed;          /* The ids of cards whose title is to be read, last first. */
  gboolean wants_titles;    /* Of all cards, once those are done. */
  GHashTable *slow_classes; /* Interned names of those whose cards are not read off screen. */
};

static void
entry_free (gpointer data)
{
  Entry *entry = data;

  g_free (entry->card.title);
  g_free (entry->card.description);
  g_free (entry->card.error);
  g_clear_pointer (&entry->card.waiting, g_ptr_array_unref);
  g_clear_pointer (&entry->card.view, loam_view_unref);
  g_free (entry->name);
  g_free (entry);
}

static Entry *
find_entry (LoamPresenter *presenter, gint64 id)
{
  return g_hash_table_lookup (presenter->entries, &id);
}

/* ---- Frames ---- */

static void
schedule (LoamPresenter *presenter, gint64 due)
{
  gint64 planned = g_source_get_ready_time (&presenter->source);

  due = MAX (due, presenter->last_frame + FRAME);
  if (planned < 0 || due < planned)
    g_source_set_ready_time (&presenter->source, due);
}

static void
mark_unsent (LoamPresenter *presenter, Entry *entry)
{
  g_hash_table_add (presenter->unsent, entry);
  schedule (presenter, 0);
}

static void
mark_stale (LoamPresenter *presenter, Entry *entry, gint64 due)
{
  if (!entry->is_stale)
    g_queue_push_tail (&presenter->stale, entry);
  entry->due = entry->is_stale ? MIN (entry->due, due) : due;
  entry->is_stale = TRUE;
  schedule (presenter, entry->due);
}

static void
unmark_stale (LoamPresenter *presenter, Entry *entry)
{
  if (entry->is_stale)
    g_queue_remove (&presenter->stale, entry);
  entry->is_stale = FALSE;
}

/* The card that the user is interacting with goes first. */
static void
mark_stale_by_itself (LoamPresenter *presenter, Entry *entry)
{
  unmark_stale (presenter, entry);
  g_queue_push_head (&presenter->stale, entry);
  entry->is_stale = TRUE;
  entry->is_own_doing = TRUE;
  entry->due = 0;
  schedule (presenter, 0);
}

void
loam_presenter_flush (LoamPresenter *presenter)
{
  if (g_hash_table_size (presenter->unsent) == 0 && presenter->removed->len == 0)
    return;

  GPtrArray *changed = g_ptr_array_new_full (g_hash_table_size (presenter->unsent),
                                             (GDestroyNotify) loam_card_unref);
  GHashTableIter iter;
  Entry *entry;

  g_hash_table_iter_init (&iter, presenter->unsent);
  while (g_hash_table_iter_next (&iter, (gpointer *) &entry, NULL)) {
    g_ptr_array_add (changed, loam_card_copy (&entry->card));
    entry->card.changed_by_itself = FALSE;
  }
  g_hash_table_remove_all (presenter->unsent);
  presenter->send (changed, presenter->removed, presenter->data);
  presenter->removed = loam_ids_new ();
}

/* Takes the text. */
static void
set_text (LoamPresenter *presenter, Entry *entry, char **field, char *text)
{
  if (g_strcmp0 (*field, text) != 0)
    mark_unsent (presenter, entry);
  loam_take_string (field, text);
}

/* A card's code may delete any card, so an entry is looked up again after it has run. */
static Entry *
read_names (LoamPresenter *presenter, gint64 id)
{
  g_autofree char *title = loam_world_card_title (presenter->runtime->world, id);
  g_autofree char *description = loam_world_card_description (presenter->runtime->world, id);
  Entry *entry = find_entry (presenter, id);

  if (entry) {
    entry->has_names = TRUE;
    set_text (presenter, entry, &entry->card.title, g_steal_pointer (&title));
    set_text (presenter, entry, &entry->card.description, g_steal_pointer (&description));
  }
  return entry;
}

static guint
hash_code (StClass *klass)
{
  guint hash = 1;

  for (; klass && !st_class_is_kernel (klass); klass = st_class_superclass (klass)) {
    g_autoptr (GPtrArray) methods = st_class_list_world_methods (klass);

    for (guint i = 0; i < methods->len; i++)
      hash += g_str_hash (st_method_source (methods->pdata[i])) << 1;
  }
  return hash;
}

/* Comparing the code itself covers requests, the browser and undo alike. */
static void
follow_design (LoamPresenter *presenter, Entry *entry, gboolean looks_different)
{
  guint hash = hash_code (loam_card_class (presenter->runtime->world, entry->card.id));

  if (looks_different && entry->code_hash != 0 && hash != entry->code_hash)
    entry->card.design++;
  entry->code_hash = hash;
}

static void
render (LoamPresenter *presenter, gint64 id)
{
  gint64 began = g_get_monotonic_time ();
  g_autoptr (LoamView) view = loam_views_render (presenter->runtime->views, id);
  Entry *entry = read_names (presenter, id);
  gint64 cost = g_get_monotonic_time () - began;

  if (!entry)
    return;
  follow_design (presenter, entry, view != entry->card.view);
  if (view != entry->card.view) {
    entry->card.changed_by_itself = entry->was_seen && !entry->is_own_doing;
    g_clear_pointer (&entry->card.view, loam_view_unref);
    entry->card.view = g_steal_pointer (&view);
    mark_unsent (presenter, entry);
  }
  entry->was_seen = TRUE;
  entry->is_own_doing = FALSE;
  entry->rest_until = cost > SLOW ? began + cost * SLOW_REST_FACTOR : 0;
}

static gboolean
on_frame (GSource *source, GSourceFunc callback, gpointer data)
{
  LoamPresenter *presenter = (LoamPresenter *) source;
  gint64 now = g_get_monotonic_time ();

  presenter->last_frame = now;
  for (guint count = presenter->stale.length;
       count > 0 && presenter->stale.length > 0 && g_get_monotonic_time () < now + BUDGET;
       count--) {
    Entry *entry = g_queue_pop_head (&presenter->stale);

    if (entry->due > now) {
      g_queue_push_tail (&presenter->stale, entry);
    } else {
      entry->is_stale = FALSE;
      render (presenter, entry->card.id);
    }
  }
  loam_presenter_flush (presenter);

  g_source_set_ready_time (source, -1);
  for (GList *link = presenter->stale.head; link; link = link->next)
    schedule (presenter, ((Entry *) link->data)->due);
  return G_SOURCE_CONTINUE;
}

/* ---- Titles for the cards that are off screen ---- */

static gboolean
is_slow_class (LoamPresenter *presenter, const Entry *entry)
{
  return g_hash_table_contains (presenter->slow_classes, entry->card.class_name);
}

static void
note_cost (LoamPresenter *presenter, const char *class_name, gint64 began)
{
  if (g_get_monotonic_time () - began > G_TIME_SPAN_SECOND)
    g_hash_table_add (presenter->slow_classes, (gpointer) class_name);
}

/* The sidebar shows only the title, and a description may take much longer. */
static void
read_title_again (LoamPresenter *presenter, Entry *entry)
{
  loam_world_begin_trial (presenter->runtime->world);

  char *title = loam_world_card_title (presenter->runtime->world, entry->card.id);

  loam_world_end_trial (presenter->runtime->world);
  set_text (presenter, entry, &entry->card.title, title);
}

static gboolean
name_some (GSource *source, GSourceFunc callback, gpointer data)
{
  LoamPresenter *presenter = data;
  GArray *ids = presenter->unnamed;
  gint64 until = g_get_monotonic_time () + BUDGET / 2;

  if (ids->len == 0 && presenter->wants_titles) {
    g_autoptr (GArray) all = loam_world_list_cards (presenter->runtime->world);

    g_array_append_vals (ids, all->data, all->len);
    presenter->wants_titles = FALSE;
  }
  for (gint64 now = 0; ids->len > 0 && (now = g_get_monotonic_time ()) < until;) {
    Entry *entry = find_entry (presenter, g_array_index (ids, gint64, ids->len - 1));

    g_array_set_size (ids, ids->len - 1);
    if (entry && !entry->is_visible && !is_slow_class (presenter, entry)) {
      const char *class_name = entry->card.class_name;

      if (entry->has_names)
        read_title_again (presenter, entry);
      else
        read_names (presenter, entry->card.id);
      note_cost (presenter, class_name, now);
    }
  }
  if (ids->len == 0)
    g_source_set_ready_time (source, presenter->wants_titles ? until + RETITLE_DELAY : -1);
  return G_SOURCE_CONTINUE;
}

static void
wake_namer (LoamPresenter *presenter, gint64 when)
{
  gint64 planned = g_source_get_ready_time (presenter->namer);

  if (planned < 0 || when < planned)
    g_source_set_ready_time (presenter->namer, when);
}

static void
name_later (LoamPresenter *presenter, gint64 id, gint64 when)
{
  /* A read-only world runs code only in the trials of a search. */
  if ((loam_world_get_flags (presenter->runtime->world) & LOAM_WORLD_READ_ONLY) != 0)
    return;
  g_array_append_val (presenter->unnamed, id);
  wake_namer (presenter, when);
}

/* ---- Following the world ---- */

static void
remove_entry (LoamPresenter *presenter, Entry *entry)
{
  gint64 id = entry->card.id;

  unmark_stale (presenter, entry);
  g_hash_table_remove (presenter->visible, entry);
  g_hash_table_remove (presenter->unsent, entry);
  g_hash_table_remove (presenter->entries, &id);
  loam_views_forget (presenter->runtime->views, id);
  g_array_append_val (presenter->removed, id);
  schedule (presenter, 0);
}

static void
make_visible (LoamPresenter *presenter, Entry *entry)
{
  g_hash_table_add (presenter->visible, entry);
  if (!entry->is_visible)
    mark_stale (presenter, entry, 0);
  entry->is_visible = TRUE;
}

static Entry *
add_entry (LoamPresenter *presenter, const LoamCardInfo *info)
{
  LoamWorld *world = presenter->runtime->world;
  Entry *entry = g_new0 (Entry, 1);

  entry->card.id = info->id;
  entry->card.class_name = st_class_name (st_class_of (loam_world_get_vm (world), info->object));
  entry->card.title = loam_world_card_default_title (world, info->id);
  entry->card.description = g_strdup (entry->card.title);
  g_hash_table_insert (presenter->entries, &entry->card.id, entry);

  /* One that goes and comes back within a frame must not be reported as gone. */
  for (guint i = presenter->removed->len; i > 0; i--)
    if (g_array_index (presenter->removed, gint64, i - 1) == info->id)
      g_array_remove_index_fast (presenter->removed, i - 1);
  for (guint i = 0; !presenter->is_hidden && i < presenter->wanted->len; i++)
    if (g_array_index (presenter->wanted, gint64, i) == info->id)
      make_visible (presenter, entry);
  if (loam_ids_contain (presenter->opened, info->id))
    make_visible (presenter, entry);
  name_later (presenter, info->id, presenter->last_frame + 2 * FRAME);
  return entry;
}

static void
read_waiting (LoamWorld *world, LoamCard *card)
{
  const char *import = loam_world_find_waiting_import (world, card->id);

  g_clear_pointer (&card->waiting, g_ptr_array_unref);
  card->waits_with_others = import && loam_world_count_import_cards (world, import) > 1;
  if (import)
    card->waiting = g_ptr_array_ref (loam_world_get_import_reach (world, import));
}

/* A card can be renamed while it is off screen, where no render would bring its new title. */
static void
follow_name (LoamPresenter *presenter, Entry *entry)
{
  const char *name = loam_world_card_name (presenter->runtime->world, entry->card.id);

  if (g_strcmp0 (name, entry->name) == 0)
    return;
  loam_set_string (&entry->name, name);
  entry->has_names = FALSE;
  name_later (presenter, entry->card.id, 0);
}

static void
on_card_changed (gint64 id, gpointer data)
{
  LoamPresenter *presenter = data;
  Entry *entry = find_entry (presenter, id);
  LoamCardInfo info;

  if (!loam_world_get_card (presenter->runtime->world, id, &info)) {
    if (entry)
      remove_entry (presenter, entry);
    return;
  }
  if (!entry)
    entry = add_entry (presenter, &info);
  follow_name (presenter, entry);
  entry->card.kind = info.kind;
  entry->card.frame = info.frame;
  entry->card.sized = info.sized;
  entry->card.room = info.room;
  entry->card.z = info.z;
  read_waiting (presenter->runtime->world, &entry->card);
  entry->card.grouping = loam_world_get_grouping (presenter->runtime->world, id);
  entry->card.routine = loam_routines_get_state (presenter->runtime->routines, id);
  mark_unsent (presenter, entry);
}

/* A slow card is rendered after the others, and is delayed unless the change may have been to its
 * code. */
static gint64
due_after_change (const Entry *entry, LoamAction *action, gint64 cause)
{
  gboolean by_hand = action && g_str_equal (loam_action_get_actor (action), LOAM_ACTOR_USER);

  if (entry->rest_until == 0)
    return 0;
  return MAX (cause != 0 || by_hand ? entry->rest_until : 0, g_get_monotonic_time () + 2 * FRAME);
}

/* A title may come from any card's data. But what a card does by itself, perhaps many times a
 * second, is taken to concern only its own. */
static void
follow_titles (LoamPresenter *presenter, LoamAction *action, const Entry *cause)
{
  gint64 when = g_get_monotonic_time () + RETITLE_DELAY;

  if ((loam_world_get_flags (presenter->runtime->world) & LOAM_WORLD_READ_ONLY) != 0)
    return;
  if (action || !cause) {
    presenter->wants_titles = TRUE;
    wake_namer (presenter, when);
  } else if (!cause->is_visible) {
    name_later (presenter, cause->card.id, when);
  }
}

static gboolean
may_loop (StClass *klass)
{
  for (; klass && !st_class_is_kernel (klass); klass = st_class_superclass (klass)) {
    g_autoptr (GPtrArray) methods = st_class_list_world_methods (klass);

    for (guint i = 0; i < methods->len; i++)
      if (strstr (st_method_source (methods->pdata[i]), "loop:"))
        return TRUE;
  }
  return FALSE;
}

static void
on_changed (LoamAction *action, gint64 id, gpointer data)
{
  LoamPresenter *presenter = data;
  Entry *cause = find_entry (presenter, id);
  gboolean may_fix = action && !g_str_equal (loam_action_get_actor (action), LOAM_ACTOR_USER)
                     && !g_str_equal (loam_action_get_actor (action), LOAM_ACTOR_ROUTINE);
  GHashTableIter iter;
  Entry *entry;

  if (id == 0)
    g_hash_table_remove_all (presenter->slow_classes);
  g_hash_table_iter_init (&iter, presenter->visible);
  while (g_hash_table_iter_next (&iter, (gpointer *) &entry, NULL)) {
    mark_stale (presenter, entry, due_after_change (entry, action, id));
    if (may_fix)
      set_text (presenter, entry, &entry->card.error, NULL);
  }
  /* A timer may start an alarm in a card that is out of sight, which only a render can tell. */
  if (cause && !cause->is_visible && may_loop (loam_card_class (presenter->runtime->world, id)))
    make_visible (presenter, cause);
  if (cause && cause->is_visible)
    mark_stale_by_itself (presenter, cause);
  follow_titles (presenter, action, cause);
}

static void
on_card_invalidated (gint64 id, gpointer data)
{
  Entry *entry = find_entry (data, id);

  if (entry && entry->is_visible)
    mark_stale_by_itself (data, entry);
  if (entry && entry->card.kind == LOAM_CARD_AUTOMATION)
    on_card_changed (id, data);
}

static void
on_failed (LoamAction *action, gint64 id, LoamFailure *failure, gpointer data)
{
  Entry *entry = find_entry (data, id);
  g_autofree char *report = loam_failure_report (failure);
  LoamWorld *world = ((LoamPresenter *) data)->runtime->world;
  g_autofree char *refusal = action ? loam_failure_dup_refusal (world, failure) : NULL;
  g_autofree char *sentence =
      loam_failure_explain (world, failure,
                            action ? _ ("This card could not do that.")
                                   : _ ("This card failed while working in the background."));

  if (entry && !refusal)
    set_text (data, entry, &entry->card.error, g_strjoin ("\n", sentence, report, NULL));
}

static const LoamWorldObserver observer = {
  .changed = on_changed,
  .card_changed = on_card_changed,
  .card_invalidated = on_card_invalidated,
  .failed = on_failed,
};

LoamPresenter *
loam_presenter_new (LoamRuntime *runtime, LoamPresentCardsFunc send, gpointer data)
{
  static GSourceFuncs frame_funcs = { .dispatch = on_frame };
  static GSourceFuncs namer_funcs = { .dispatch = name_some };
  LoamPresenter *presenter = (LoamPresenter *) g_source_new (&frame_funcs, sizeof (LoamPresenter));
  GMainContext *context = loam_world_get_context (runtime->world);
  g_autoptr (GArray) ids = loam_world_list_cards (runtime->world);

  presenter->runtime = runtime;
  presenter->send = send;
  presenter->data = data;
  presenter->entries = g_hash_table_new_full (g_int64_hash, g_int64_equal, NULL, entry_free);
  presenter->visible = g_hash_table_new (NULL, NULL);
  presenter->unsent = g_hash_table_new (NULL, NULL);
  presenter->removed = loam_ids_new ();
  presenter->wanted = loam_ids_new ();
  presenter->opened = loam_ids_new ();
  presenter->unnamed = loam_ids_new ();
  presenter->slow_classes = g_hash_table_new (NULL, NULL);
  presenter->namer = g_source_new (&namer_funcs, sizeof (GSource));
  g_source_set_callback (presenter->namer, NULL, presenter, NULL);
  g_source_set_priority (presenter->namer, G_PRIORITY_DEFAULT_IDLE);
  g_source_attach (presenter->namer, context);
  g_source_attach (&presenter->source, context);
  loam_world_add_observer (runtime->world, &observer, presenter);
  loam_world_set_on_screen (runtime->world, presenter->wanted);

  for (guint i = 0; i < ids->len; i++)
    on_card_changed (g_array_index (ids, gint64, i), presenter);
  if (ids->len == 0)
    send (g_ptr_array_new (), loam_ids_new (), data);
  loam_presenter_flush (presenter);
  return presenter;
}

void
loam_presenter_free (LoamPresenter *presenter)
{
  loam_world_remove_observer (presenter->runtime->world, &observer, presenter);
  loam_stop_source (presenter->namer);
  g_array_unref (presenter->unnamed);
  g_array_unref (presenter->wanted);
  g_array_unref (presenter->opened);
  g_hash_table_unref (presenter->slow_classes);
  g_queue_clear (&presenter->stale);
  g_hash_table_unref (presenter->visible);
  g_hash_table_unref (presenter->unsent);
  g_hash_table_unref (presenter->entries);
  g_array_unref (presenter->removed);
  loam_stop_source (&presenter->source);
}

/* ---- Following the window ---- */

static void
keep_visible (LoamPresenter *presenter, GArray *cards, GHashTable *left)
{
  for (guint i = 0; i < cards->len; i++) {
    Entry *entry = find_entry (presenter, g_array_index (cards, gint64, i));

    if (entry) {
      make_visible (presenter, entry);
      g_hash_table_remove (left, entry);
    }
  }
}

/* Such a card is rendered also out of sight, so that its sound stops or changes when it should. */
static gboolean
is_looping (const Entry *entry)
{
  const LoamView *root = entry->card.waiting ? NULL : entry->card.view;

  for (guint i = 0; root && i < root->n_children; i++)
    if (loam_view_is_live_loop (root->children[i]))
      return TRUE;
  return FALSE;
}

void
loam_presenter_set_visible (LoamPresenter *presenter, GArray *cards)
{
  g_autoptr (GHashTable) left = presenter->visible;
  GHashTableIter iter;
  Entry *entry;

  presenter->visible = g_hash_table_new (NULL, NULL);
  g_array_unref (presenter->wanted);
  presenter->wanted = g_array_copy (cards);
  loam_world_set_on_screen (presenter->runtime->world, cards);
  if (!presenter->is_hidden)
    keep_visible (presenter, cards, left);
  keep_visible (presenter, presenter->opened, left);

  g_hash_table_iter_init (&iter, left);
  while (g_hash_table_iter_next (&iter, (gpointer *) &entry, NULL)) {
    if (is_looping (entry)) {
      g_hash_table_add (presenter->visible, entry);
      continue;
    }
    entry->is_visible = FALSE;
    entry->was_seen = FALSE;
    unmark_stale (presenter, entry);
    loam_views_forget (presenter->runtime->views, entry->card.id);
  }
}

void
loam_presenter_set_hidden (LoamPresenter *presenter, gboolean hidden)
{
  g_autoptr (GArray) wanted = g_array_ref (presenter->wanted);

  presenter->is_hidden = hidden;
  loam_presenter_set_visible (presenter, wanted);
}

void
loam_presenter_set_opened (LoamPresenter *presenter, GArray *cards)
{
  g_array_unref (presenter->opened);
  presenter->opened = g_array_ref (cards);
  loam_presenter_set_hidden (presenter, presenter->is_hidden);
}

void
loam_presenter_handle_event (LoamPresenter *presenter, gint64 card, LoamViewEvent *event)
{
  if (!find_entry (presenter, card))
    return;
  if (loam_view_event_get_weight (event) != LOAM_EVENT_QUIET)
    loam_presenter_clear_error (presenter, card);
  /* The window sends at most one part of a drag in each frame, and the pointer is waiting for it.
   */
  if (event->input == LOAM_INPUT_DRAG)
    presenter->last_frame = 0;
  loam_views_handle_event (presenter->runtime->views, card, event);
}

void
loam_presenter_take_size (LoamPresenter *presenter, gint64 card, LoamSize size)
{
  const Entry *entry = find_entry (presenter, card);

  if (!entry)
    return;

  const char *fact_name = entry->card.kind == LOAM_CARD_FACT ? entry->card.title : NULL;
  double width = size.width > 0 ? size.width : entry->card.frame.width;

  loam_world_set_fitted_size (presenter->runtime->world, card, size,
                              loam_estimate_card_size (entry->card.view, fact_name, width));
}

void
loam_presenter_clear_error (LoamPresenter *presenter, gint64 card)
{
  Entry *entry = find_entry (presenter, card);

  if (entry)
    set_text (presenter, entry, &entry->card.error, NULL);
}

void
loam_presenter_resend (LoamPresenter *presenter, GArray *cards)
{
  for (guint i = 0; i < cards->len; i++)
    on_card_changed (g_array_index (cards, gint64, i), presenter);
}
