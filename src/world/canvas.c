#include "world/canvas.h"

#include "loam-arrange.h"
#include "loam-ids.h"

/* Until a card has been measured. */
#define GUESSED_WIDTH 280
#define GUESSED_HEIGHT 180

/* A Card keeps its object alive, so those that never reach the canvas cannot all be kept. */
#define MAX_HIDDEN_CARDS 1024

typedef struct {
  gint64 id;
  Card *before; /* Or NULL. */
} JournalEntry;

struct Canvas {
  StVm *vm;
  GHashTable *by_id;      /* Owns the cards, and is keyed by their own id fields. */
  GHashTable *by_hash;    /* An object's identity hash -> a GSList of Card. */
  GHashTable *by_class;   /* StClass -> a sorted GArray of the ids of those on the canvas. */
  GHashTable *timed;      /* The set of Card that have timers. */
  CanvasHoldFunc is_held; /* May be NULL. */
  gpointer hold_data;
  guint n_shown;
  gint64 top;
  GArray *journal;
  guint last_mark;
};

/* ---- Cards ---- */

void
card_free (Card *card)
{
  if (!card)
    return;
  st_root_free (card->object);
  g_clear_pointer (&card->name, g_ref_string_release);
  g_clear_pointer (&card->loads, st_root_free);
  g_clear_pointer (&card->timers, g_array_unref);
  g_clear_pointer (&card->members, g_array_unref);
  g_free (card);
}

Card *
card_copy (StVm *vm, const Card *card)
{
  Card *copy = g_memdup2 (card, sizeof *card);

  copy->object = st_root_new (vm, st_root_get (card->object));
  if (card->name)
    g_ref_string_acquire (card->name);
  if (card->loads)
    copy->loads = st_root_new (vm, st_root_get (card->loads));
  if (card->timers)
    copy->timers = g_array_copy (card->timers);
  if (card->members)
    g_array_ref (card->members);
  return copy;
}

LoamRect
card_whole_frame (const Card *card)
{
  if (card->around.width > 0)
    return loam_group_frame (&card->around, card->grouping.collapsed);

  double width = card->fit_width > 0 ? card->fit_width : GUESSED_WIDTH;
  double height = card->fit_height > 0 ? card->fit_height : GUESSED_HEIGHT;

  return (LoamRect){ card->x, card->y,
                     card->width > 0 ? MAX (card->width, card->least.width) : width,
                     card->height > 0 ? MAX (card->height, card->least.height) : height };
}

LoamRect
card_frame (const Card *card)
{
  LoamRect frame = card_whole_frame (card);

  if (card->room.width > 0 && card->width == 0)
    frame.width = MIN (frame.width, card->room.width);
  if (card->room.height > 0 && card->height == 0)
    frame.height = MIN (frame.height, card->room.height);
  return frame;
}

void
card_copy_size (const Card *from, Card *to)
{
  to->width = from->width;
  to->height = from->height;
  to->fit_width = from->width == 0 ? card_frame (from).width : from->fit_width;
  to->fit_height = from->height == 0 ? card_frame (from).height : from->fit_height;
  to->has_copied_size = TRUE;
  to->estimate_error = from->estimate_error;
  to->grouping.collapsed = from->grouping.collapsed;
}

LoamSized
card_sized (const Card *card)
{
  return loam_sized_of (card->width, card->height);
}

StClass *
card_class (StVm *vm, const Card *card)
{
  return st_class_of (vm, st_root_get (card->object));
}

LoamCardKind
card_kind (StVm *vm, const Card *card)
{
  static const struct {
    const char *class_name;
    LoamCardKind kind;
  } kinds[] = {
    { "AgentWidget", LOAM_CARD_WIDGET }, { "AgentFact", LOAM_CARD_FACT },
    { "AgentNote", LOAM_CARD_NOTE },     { "AgentSystemMessage", LOAM_CARD_MESSAGE },
    { "AgentTool", LOAM_CARD_TOOL },     { "AgentAutomation", LOAM_CARD_AUTOMATION },
    { "AgentFile", LOAM_CARD_FILE },     { "AgentGroup", LOAM_CARD_GROUP },
  };

  for (const StClass *klass = card_class (vm, card); klass; klass = st_class_superclass (klass))
    for (gsize i = 0; st_class_is_kernel (klass) && i < G_N_ELEMENTS (kinds); i++)
      if (g_str_equal (st_class_name (klass), kinds[i].class_name))
        return kinds[i].kind;
  return LOAM_CARD_WIDGET;
}

const CardTimer *
card_find_timer (const Card *card, const char *selector)
{
  for (guint i = 0; card && card->timers && i < card->timers->len; i++)
    if (g_str_equal (g_array_index (card->timers, CardTimer, i).selector, selector))
      return &g_array_index (card->timers, CardTimer, i);
  return NULL;
}

/* ---- Indexes ---- */

static GArray *
ids_of_class (Canvas *canvas, const Card *card)
{
  StClass *klass = card_class (canvas->vm, card);
  GArray *ids = g_hash_table_lookup (canvas->by_class, klass);

  if (!ids) {
    ids = loam_ids_new ();
    g_hash_table_insert (canvas->by_class, klass, ids);
  }
  return ids;
}

static guint
sorted_position (GArray *ids, gint64 id)
{
  guint low = 0;
  guint high = ids->len;

  while (low < high) {
    guint middle = low + (high - low) / 2;

    if (g_array_index (ids, gint64, middle) < id)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static void
set_on_canvas (Canvas *canvas, Card *card, gboolean on_canvas)
{
  if (card->on_canvas == on_canvas)
    return;

  GArray *ids = ids_of_class (canvas, card);

  card->on_canvas = on_canvas;
  if (on_canvas) {
    g_array_insert_val (ids, sorted_position (ids, card->id), card->id);
    canvas->n_shown++;
  } else {
    g_array_remove_index (ids, sorted_position (ids, card->id));
    canvas->n_shown--;
  }
}

static gpointer
hash_key (Canvas *canvas, const Card *card)
{
  return GUINT_TO_POINTER (st_object_identity_hash (canvas->vm, st_root_get (card->object)));
}

static void
note_timers (Canvas *canvas, Card *card)
{
  if (card->timers && card->timers->len == 0)
    g_clear_pointer (&card->timers, g_array_unref);
  if (card->timers)
    g_hash_table_add (canvas->timed, card);
  else
    g_hash_table_remove (canvas->timed, card);
}

static void
insert (Canvas *canvas, Card *card)
{
  gpointer key = hash_key (canvas, card);
  gboolean on_canvas = card->on_canvas;

  g_hash_table_insert (canvas->by_id, &card->id, card);
  g_hash_table_insert (canvas->by_hash, key,
                       g_slist_prepend (g_hash_table_lookup (canvas->by_hash, key), card));
  card->on_canvas = FALSE;
  set_on_canvas (canvas, card, on_canvas);
  note_timers (canvas, card);
}

void
canvas_drop (Canvas *canvas, gint64 id)
{
  Card *card = g_hash_table_lookup (canvas->by_id, &id);

  if (!card)
    return;

  gpointer key = hash_key (canvas, card);
  GSList *rest = g_slist_remove (g_hash_table_lookup (canvas->by_hash, key), card);

  if (rest)
    g_hash_table_insert (canvas->by_hash, key, rest);
  else
    g_hash_table_remove (canvas->by_hash, key);
  set_on_canvas (canvas, card, FALSE);
  g_hash_table_remove (canvas->timed, card);
  g_hash_table_remove (canvas->by_id, &id);
}

/* ---- Reading ---- */

Canvas *
canvas_new (StVm *vm)
{
  Canvas *canvas = g_new0 (Canvas, 1);

  canvas->vm = vm;
  canvas->by_id =
      g_hash_table_new_full (g_int64_hash, g_int64_equal, NULL, (GDestroyNotify) card_free);
  canvas->by_hash = g_hash_table_new (NULL, NULL);
  canvas->by_class = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
  canvas->timed = g_hash_table_new (NULL, NULL);
  canvas->journal = g_array_new (FALSE, FALSE, sizeof (JournalEntry));
  return canvas;
}

static void
free_hash_chain (gpointer key, gpointer chain, gpointer data)
{
  g_slist_free (chain);
}

void
canvas_free (Canvas *canvas)
{
  canvas_clear_journal (canvas);
  g_array_unref (canvas->journal);
  g_hash_table_foreach (canvas->by_hash, free_hash_chain, NULL);
  g_hash_table_unref (canvas->by_hash);
  g_hash_table_unref (canvas->by_class);
  g_hash_table_unref (canvas->timed);
  g_hash_table_unref (canvas->by_id);
  g_free (canvas);
}

const Card *
canvas_lookup (Canvas *canvas, gint64 id)
{
  return g_hash_table_lookup (canvas->by_id, &id);
}

const Card *
canvas_lookup_shown (Canvas *canvas, gint64 id)
{
  const Card *card = canvas_lookup (canvas, id);

  return card && card->on_canvas ? card : NULL;
}

const Card *
canvas_find (Canvas *canvas, StValue object)
{
  if (st_kind_of (object) < ST_KIND_OBJECT)
    return NULL;

  gpointer key = GUINT_TO_POINTER (st_object_peek_identity_hash (object));

  for (GSList *link = g_hash_table_lookup (canvas->by_hash, key); link; link = link->next)
    if (st_root_get (((Card *) link->data)->object) == object)
      return link->data;
  return NULL;
}

GArray *
canvas_list (Canvas *canvas, const StClass *klass)
{
  GArray *all = loam_ids_new ();
  GHashTableIter iter;
  gpointer each;
  GArray *ids;
  guint n_classes = 0;

  g_hash_table_iter_init (&iter, canvas->by_class);
  while (g_hash_table_iter_next (&iter, &each, (gpointer *) &ids))
    if (ids->len > 0 && (!klass || st_class_inherits (each, klass))) {
      g_array_append_vals (all, ids->data, ids->len);
      n_classes++;
    }
  if (n_classes > 1)
    loam_ids_sort (all);
  return all;
}

const Card *
canvas_next_timer (Canvas *canvas, CardTimer *timer)
{
  const Card *first = NULL;
  GHashTableIter iter;
  Card *card;

  g_hash_table_iter_init (&iter, canvas->timed);
  while (g_hash_table_iter_next (&iter, (gpointer *) &card, NULL))
    for (guint i = 0; i < card->timers->len; i++)
      if ((!first || g_array_index (card->timers, CardTimer, i).due < timer->due)
          && (!canvas->is_held || !canvas->is_held (card->id, canvas->hold_data))) {
        first = card;
        *timer = g_array_index (card->timers, CardTimer, i);
      }
  return first;
}

GArray *
canvas_list_timed (Canvas *canvas, gboolean (*test) (const CardTimer *, gpointer), gpointer data)
{
  GArray *ids = loam_ids_new ();
  GHashTableIter iter;
  Card *card;

  g_hash_table_iter_init (&iter, canvas->timed);
  while (g_hash_table_iter_next (&iter, (gpointer *) &card, NULL))
    for (guint i = 0; i < card->timers->len; i++)
      if (test (&g_array_index (card->timers, CardTimer, i), data)) {
        g_array_append_val (ids, card->id);
        break;
      }
  return ids;
}

void
canvas_set_timer_hold (Canvas *canvas, CanvasHoldFunc is_held, gpointer data)
{
  canvas->is_held = is_held;
  canvas->hold_data = data;
}

/* ---- Edits ---- */

static Card *
journal (Canvas *canvas, Card *card, Card *before)
{
  JournalEntry entry = { card->id, before };

  g_array_append_val (canvas->journal, entry);
  card->journal_end = canvas->journal->len;
  return card;
}

Card *
canvas_add (Canvas *canvas, gint64 id, StValue object)
{
  Card *card = g_new0 (Card, 1);

  card->id = id;
  card->object = st_root_new (canvas->vm, object);
  card->is_group = card_kind (canvas->vm, card) == LOAM_CARD_GROUP;
  insert (canvas, card);
  return journal (canvas, card, NULL);
}

Card *
canvas_edit (Canvas *canvas, gint64 id)
{
  Card *card = g_hash_table_lookup (canvas->by_id, &id);

  if (card->journal_end > canvas->last_mark)
    return card;
  return journal (canvas, card, card_copy (canvas->vm, card));
}

void
canvas_show (Canvas *canvas, Card *card)
{
  card->has_position = TRUE;
  set_on_canvas (canvas, card, TRUE);
  canvas->top = MAX (canvas->top, card->z);
}

void
canvas_hide (Canvas *canvas, Card *card)
{
  set_on_canvas (canvas, card, FALSE);
  card->has_position = FALSE;
  card->placing = PLACING_DONE;
  card->plan.is_active = FALSE;
  card->grouping = (LoamGrouping){ 0 };
  g_clear_pointer (&card->timers, g_array_unref);
  note_timers (canvas, card);
}

gboolean
canvas_is_on_top (Canvas *canvas, const Card *card)
{
  return card->z > 0 && card->z >= canvas->top;
}

void
canvas_raise (Canvas *canvas, Card *card)
{
  if (!canvas_is_on_top (canvas, card))
    card->z = ++canvas->top;
}

void
canvas_set_name (Card *card, const char *name)
{
  char *old = card->name;

  card->name = name && *name != '\0' ? g_ref_string_new_intern (name) : NULL;
  if (old)
    g_ref_string_release (old);
}

void
canvas_set_loads (Canvas *canvas, Card *card, StValue loads)
{
  g_clear_pointer (&card->loads, st_root_free);
  if (loads != ST_NIL && loads != ST_NONE)
    card->loads = st_root_new (canvas->vm, loads);
}

void
canvas_cancel_timer (Canvas *canvas, Card *card, const char *selector)
{
  const CardTimer *timer = card_find_timer (card, selector);

  if (timer)
    g_array_remove_index (card->timers, timer - &g_array_index (card->timers, CardTimer, 0));
  note_timers (canvas, card);
}

void
canvas_set_timer (Canvas *canvas, Card *card, CardTimer timer)
{
  timer.selector = g_intern_string (timer.selector);
  canvas_cancel_timer (canvas, card, timer.selector);
  if (!card->timers)
    card->timers = g_array_new (FALSE, FALSE, sizeof (CardTimer));
  g_array_append_val (card->timers, timer);
  note_timers (canvas, card);
}

/* ---- The journal ---- */

gboolean
canvas_is_clean (Canvas *canvas)
{
  return canvas->journal->len == 0;
}

GArray *
canvas_get_changes (Canvas *canvas)
{
  GArray *changes = g_array_new (FALSE, FALSE, sizeof (CardChange));

  for (guint i = 0; i < canvas->journal->len; i++) {
    const JournalEntry *entry = &g_array_index (canvas->journal, JournalEntry, i);
    CardChange change = { entry->before, canvas_lookup (canvas, entry->id) };

    /* Only a card's first entry holds what was last committed. */
    if (!entry->before || entry->before->journal_end == 0)
      g_array_append_val (changes, change);
  }
  return changes;
}

guint
canvas_mark (Canvas *canvas)
{
  canvas->last_mark = canvas->journal->len;
  return canvas->last_mark;
}

void
canvas_roll_back (Canvas *canvas, guint mark)
{
  while (canvas->journal->len > mark) {
    JournalEntry entry = g_array_index (canvas->journal, JournalEntry, canvas->journal->len - 1);

    g_array_set_size (canvas->journal, canvas->journal->len - 1);
    canvas_drop (canvas, entry.id);
    if (entry.before)
      insert (canvas, entry.before);
  }
  canvas->last_mark = canvas->journal->len;
}

static void
drop_hidden_cards (Canvas *canvas)
{
  g_autoptr (GList) cards = g_hash_table_get_values (canvas->by_id);

  for (GList *link = cards; link; link = link->next) {
    const Card *card = link->data;

    if (!card->on_canvas && !card->timers)
      canvas_drop (canvas, card->id);
  }
}

void
canvas_clear_journal (Canvas *canvas)
{
  for (guint i = 0; i < canvas->journal->len; i++) {
    const JournalEntry *entry = &g_array_index (canvas->journal, JournalEntry, i);
    Card *card = g_hash_table_lookup (canvas->by_id, &entry->id);

    card->journal_end = 0;
    card_free (entry->before);
  }
  g_array_set_size (canvas->journal, 0);
  canvas->last_mark = 0;

  if (g_hash_table_size (canvas->by_id)
      > canvas->n_shown + g_hash_table_size (canvas->timed) + MAX_HIDDEN_CARDS)
    drop_hidden_cards (canvas);
}
