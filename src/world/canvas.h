/* The canvas: what is known about each card besides its object.
 *
 * It is the write log's counterpart for records. Every edit is journalled until the turn is
 * committed, and can be rolled back to a mark. Private to src/world. */
#pragma once

#include "loam-card.h"
#include "store/record.h"
#include "world/plan.h"

#define CARD_POSITION_MAX 1e9
#define CARD_SIZE_MAX 1e5

typedef struct Canvas Canvas;

/* A card added in this turn has only an estimated size, so its position is provisional. It is
 * measured after the turn is saved, and this says how it may then be moved. */
typedef enum {
  PLACING_DONE,
  PLACING_FLOATING, /* Place it afresh. */
  PLACING_OBSERVED, /* Smalltalk has read its position: move it only if it must. */
  PLACING_FIXED,
  PLACING_ARRANGED, /* It was tidied or grouped: do that again. */
} Placing;

/* Where to place a card: near another card, else near a point, else by the default for its kind. */
typedef struct {
  gint64 card;
  gboolean has_point;
  double x, y;
} Anchor;

/* Near the corner of a place, which may be NULL. */
static inline Anchor
anchor_at (const LoamRect *place)
{
  return place ? (Anchor){ .has_point = TRUE, .x = place->x, .y = place->y } : (Anchor){ 0 };
}

typedef struct {
  const char *selector; /* Interned. */
  gint64 due;           /* In microseconds since 1970. */
  gint64 set_at;        /* Likewise; 0 if that is not known. */
  gint64 advance;       /* How much earlier it has been made due, since the clock went back. */
} CardTimer;

/* An object gets one of these, and its id, as soon as it has canvas state, which may be before it
 * is summoned: #initialize can set an extent or a timer. Only timers are saved for one that is not
 * on the canvas. */
typedef struct {
  gint64 id;
  StRoot *object;
  gboolean on_canvas;
  gboolean has_position;
  double x, y;
  double width, height;         /* As set; each is 0 while it follows the content. */
  double fit_width, fit_height; /* As last measured; 0 if never. */
  LoamSize estimate_error;      /* By how much the estimate exceeded the window's measurement. */
  LoamSize room;                /* See LoamCard. */
  LoamSize least;               /* What a size that was set grows to for now. Never saved. */
  gint64 z;
  char *name;     /* What it was renamed to, as an interned GRefString; may be NULL. */
  StRoot *loads;  /* May be NULL. */
  GArray *timers; /* Of CardTimer; may be NULL. */
  LoamPlan plan;
  LoamGrouping grouping;
  gboolean is_group;
  /* For a group; worked out from its cards, and never saved. */
  GArray *members; /* Of gint64, ascending; may be NULL. It is replaced, never changed. */
  LoamRect around; /* Their bounds, if it has any. */
  Placing placing;
  gboolean has_copied_size; /* While it is being placed: it is to be placed by that size. */
  Anchor anchor;
  guint journal_end; /* The journal's length just after this copy was made; 0 once committed. */
} Card;

Canvas *canvas_new (StVm *vm);
void canvas_free (Canvas *canvas);

/* A Card that these answer is valid until it is edited, or the canvas is rolled back or cleared. */
const Card *canvas_lookup (Canvas *canvas, gint64 id); /* On the canvas or not; or NULL. */
const Card *canvas_lookup_shown (Canvas *canvas, gint64 id);
const Card *canvas_find (Canvas *canvas, StValue object);

/* Of gint64, ascending: the cards on the canvas that are kinds of that class; with NULL, all. */
GArray *canvas_list (Canvas *canvas, const StClass *klass);
/* The card with the timer that is due first, or NULL. It passes over cards whose timers are held.
 */
const Card *canvas_next_timer (Canvas *canvas, CardTimer *timer);
typedef gboolean (*CanvasHoldFunc) (gint64 id, gpointer data);
void canvas_set_timer_hold (Canvas *canvas, CanvasHoldFunc is_held, gpointer data);
/* Of gint64: the cards that have a timer which passes the test. */
GArray *canvas_list_timed (Canvas *canvas, gboolean (*test) (const CardTimer *, gpointer),
                           gpointer data);

gboolean canvas_is_on_top (Canvas *canvas, const Card *card);

Card *card_copy (StVm *vm, const Card *card); /* One that belongs to no canvas. */
void card_free (Card *card);
LoamRect card_frame (const Card *card);
LoamRect card_whole_frame (const Card *card); /* As if it had all the room that it needs. */
void card_copy_size (const Card *from, Card *to);
LoamSized card_sized (const Card *card);
StClass *card_class (StVm *vm, const Card *card);
LoamCardKind card_kind (StVm *vm, const Card *card);
const CardTimer *card_find_timer (const Card *card, const char *selector);

/* ---- Edits ---- */

/* Each answers a Card whose plain fields the caller may set, except on_canvas. */
Card *canvas_add (Canvas *canvas, gint64 id, StValue object);
Card *canvas_edit (Canvas *canvas, gint64 id);

void canvas_show (Canvas *canvas, Card *card);
void canvas_hide (Canvas *canvas, Card *card); /* Cancels its timers, and pauses it. */
void canvas_raise (Canvas *canvas, Card *card);
void canvas_set_name (Card *card, const char *name); /* NULL or "" for none. */
void canvas_set_loads (Canvas *canvas, Card *card, StValue loads);
void canvas_set_timer (Canvas *canvas, Card *card, CardTimer timer);
void canvas_cancel_timer (Canvas *canvas, Card *card, const char *selector);
void canvas_drop (Canvas *canvas, gint64 id); /* Without a journal entry; between turns. */

/* ---- The journal ---- */

/* What a card was before the first edit, or NULL if it was unknown, and what it is now. */
typedef struct {
  const Card *before;
  const Card *after;
} CardChange;

gboolean canvas_is_clean (Canvas *canvas);
GArray *canvas_get_changes (Canvas *canvas); /* Of CardChange, one for each card. */
guint canvas_mark (Canvas *canvas);
void canvas_roll_back (Canvas *canvas, guint mark);
void canvas_clear_journal (Canvas *canvas);
