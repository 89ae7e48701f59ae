/* A card as the window sees it: a snapshot, immutable and atomically reference-counted. */
#pragma once

#include "loam-rect.h"
#include "loam-view.h"

typedef enum {
  LOAM_CARD_WIDGET,
  LOAM_CARD_FACT,
  LOAM_CARD_NOTE,
  LOAM_CARD_TOOL,
  LOAM_CARD_AUTOMATION,
  LOAM_CARD_MESSAGE,
  LOAM_CARD_FILE,
  LOAM_CARD_GROUP,
} LoamCardKind;

const char *loam_card_kind_name (LoamCardKind kind); /* "widget", "fact", ... */

typedef enum {
  LOAM_ROUTINE_PAUSED,
  LOAM_ROUTINE_ACTIVE,
  LOAM_ROUTINE_RUNNING,
  LOAM_ROUTINE_ASKING, /* Its run waits for the user to allow a host. */
} LoamRoutineActivity;

typedef struct {
  LoamRoutineActivity activity;
  gboolean is_enabled;  /* Its schedule is active, whatever its status. */
  gboolean has_failed;  /* In its last run. */
  gboolean is_retrying; /* That run had a network failure, and will be retried. */
  gboolean is_offline;  /* The retry waits for a connection. */
  gint64 next_run;      /* In seconds since 1970; 0 if none is planned. */
  char schedule[96];    /* In words; empty if it has none. */
} LoamRoutineState;

/* Groups do not nest, so a group's own "group" is 0. */
typedef struct {
  gint64 group;       /* Counts only while that is a group on the canvas. 0 for none. */
  gboolean pinned;    /* Tidy leaves it alone. */
  gboolean collapsed; /* For a group: its cards are hidden. */
} LoamGrouping;

/* The dimensions of a card that were set. The others follow its content. */
typedef enum {
  LOAM_SIZED_WIDTH = 1 << 0,
  LOAM_SIZED_HEIGHT = 1 << 1,
  LOAM_SIZED_BOTH = LOAM_SIZED_WIDTH | LOAM_SIZED_HEIGHT,
} LoamSized;

/* For a size in which 0 stands for a dimension that follows the content. */
static inline LoamSized
loam_sized_of (double width, double height)
{
  return (width > 0 ? LOAM_SIZED_WIDTH : 0) | (height > 0 ? LOAM_SIZED_HEIGHT : 0);
}

typedef struct {
  gint64 id;
  LoamCardKind kind;
  const char *class_name; /* Interned. */

  /* Never NULL. They are current for a card on screen. For the others they start as the class's
   * name and are filled in soon after opening. */
  char *title;
  char *description;

  /* Each dimension is the one that was set, else the one last measured, else an estimate. */
  LoamRect frame;
  LoamSized sized;
  /* Where it can neither push a neighbour nor give way, the most that a dimension which follows its
   * content may have; else 0. */
  LoamSize room;
  gint64 z; /* Higher is in front. */
  LoamGrouping grouping;

  /* NULL until it has been on screen, and in a safe world for a card with code of the world's own.
   * While the look stays the same, so does the pointer. A failed render is a view too. */
  LoamView *view;
  guint design; /* Counts the times that new code has changed its view. */
  char *error;  /* Until the next event, a line on what failed and then the error; or NULL. */
  /* Its view differs from the last snapshot's, and no event or tick of its own is the cause. */
  gboolean changed_by_itself;

  /* NULL unless it waits for trust; then a listing of what its code names. Its view is a preview.
   */
  GPtrArray *waiting;
  gboolean waits_with_others; /* Trusting it trusts other cards too. */

  LoamRoutineState routine; /* For LOAM_CARD_AUTOMATION. */
} LoamCard;

/* A new snapshot, which the caller may change until it is shared. */
LoamCard *loam_card_copy (const LoamCard *card);
LoamCard *loam_card_ref (LoamCard *card);
void loam_card_unref (LoamCard *card);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamCard, loam_card_unref)
