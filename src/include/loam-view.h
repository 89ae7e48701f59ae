/* View trees, which say what a card looks like, and the events that come back from them.
 *
 * Both are plain values that never change once they are shared, with atomic reference counts, so
 * any thread may hold and read them. All text is valid UTF-8 and all numbers are finite, unless a
 * kind says otherwise. Every node has the same fields, and its kind says what they mean. */
#pragma once

#include "loam-view-kinds.h"

#include <glib-object.h>

typedef enum {
#define LOAM_VIEW_KIND_ENUM(ID, ...) LOAM_VIEW_##ID,
  LOAM_VIEW_KINDS (LOAM_VIEW_KIND_ENUM)
#undef LOAM_VIEW_KIND_ENUM
      LOAM_VIEW_N_KINDS
} LoamViewKind;

/* What is true of every node of a kind. A row writes LOAM_IS_WIDE as IS (WIDE). */
typedef enum {
  LOAM_IS_CONTROL = 1 << 0,     /* It has a label, and takes input. */
  LOAM_IS_FIELD = 1 << 1,       /* It may be part of a form. */
  LOAM_IS_CONTAINER = 1 << 2,   /* Its children are of any kind that is no MEMBER. */
  LOAM_IS_MEMBER = 1 << 3,      /* It may only be a child of a kind that names it as its member. */
  LOAM_IS_UNSEEN = 1 << 4,      /* It acts for the whole card, and has no widget. */
  LOAM_IS_EDITED = 1 << 5,      /* The user edits its text, which must not be shortened. */
  LOAM_IS_BURST = 1 << 6,       /* Several uses in quick succession are one action in History. */
  LOAM_IS_WHOLE = 1 << 7,       /* Its value is rounded down. */
  LOAM_IS_TEXT_HIDDEN = 1 << 8, /* Outlines and search leave its text out. */
  /* The rest say how rows and columns align it. */
  LOAM_IS_WIDE = 1 << 9,     /* It takes the spare width of a row. */
  LOAM_IS_TALL = 1 << 10,    /* It takes the spare height of a column. */
  LOAM_IS_COMPACT = 1 << 11, /* It keeps its own width in a column. */
  LOAM_IS_PICTURE = 1 << 12, /* It is centred in a column. */
  LOAM_IS_WORDS = 1 << 13,   /* It takes the spare width if nothing is WIDE. */
  LOAM_IS_BUTTON = 1 << 14,  /* A row of these shares its width evenly. */
  LOAM_IS_BOX = 1 << 15,     /* It fills the height of a row of columns. */
} LoamViewTraits;

/* The value of a node, which decides its outline, its JSON, what `loam press` and trials give it,
 * and the type of its events, here in quotes. A row writes LOAM_HOLDS_TEXT as HOLDS (TEXT). */
typedef enum {
  LOAM_HOLDS_NOTHING,
  LOAM_HOLDS_TEXT,    /* "s": text */
  LOAM_HOLDS_DATE,    /* "s": text is YYYY-MM-DD, or empty */
  LOAM_HOLDS_NUMBER,  /* "d", or "s" as it was typed: value, step */
  LOAM_HOLDS_RANGE,   /* "d": value, min, max, step */
  LOAM_HOLDS_BOOLEAN, /* "b": value is 0 or 1 */
  LOAM_HOLDS_CHOICE,  /* "u": value is an index of strings, or -1 */
  LOAM_HOLDS_SEVERAL, /* "au": numbers are indexes of strings; text names them */
  LOAM_HOLDS_FILE,    /* From loam_reading_to_value(), or "s" for none: text is its name */
  /* "av": a value for each child, which is a FIELD without a handler. Any of them may be "s", which
   * is read as typed text, or "()" for a field that was left as it is. */
  LOAM_HOLDS_FIELDS,
  LOAM_HOLDS_EVENTS, /* See loam-agenda.h. */
  /* The user cannot change the rest. */
  LOAM_HOLDS_AMOUNT,  /* value */
  LOAM_HOLDS_NUMBERS, /* numbers */
  LOAM_HOLDS_ROWS,    /* rows; the children are those in sight */
} LoamViewHolds;

typedef struct {
  const char *name;
  LoamViewTraits traits;
  LoamViewHolds holds;
  LoamViewKind member;        /* The kind of its children, if that is a MEMBER. */
  double min, max;            /* The limits of its value, unless they are equal. */
  double text_scale;          /* The size of its text against the usual one, unless 0. */
  const char *before, *after; /* What an outline says around an AMOUNT; may be NULL. */
  const char *strings;        /* What JSON calls its strings; NULL leaves them out. */
} LoamViewKindInfo;

extern const LoamViewKindInfo loam_view_kinds[];

/* AgentViewNode uses the same bits. */
typedef enum {
  LOAM_VIEW_SUGGESTED = 1 << 0,
  LOAM_VIEW_DESTRUCTIVE = 1 << 1,
  LOAM_VIEW_FLAT = 1 << 2,
  LOAM_VIEW_DIM = 1 << 3,
  LOAM_VIEW_BOLD = 1 << 4,
  LOAM_VIEW_STRUCK = 1 << 5,
  LOAM_VIEW_EXPAND = 1 << 6,
  LOAM_VIEW_CENTER = 1 << 7,
  LOAM_VIEW_LABEL_HIDDEN = 1 << 8,
  LOAM_VIEW_DISABLED = 1 << 9,
  LOAM_VIEW_CLICKABLE = 1 << 10,
  LOAM_VIEW_DRAGGABLE = 1 << 11,
  LOAM_VIEW_DROP_TARGET = 1 << 12,
  LOAM_VIEW_NUMERIC = 1 << 13,      /* A cell that holds a number, and is aligned as one. */
  LOAM_VIEW_QUIET = 1 << 14,        /* Its handler is Loam's own, and makes no history. */
  LOAM_VIEW_TAKES_DRAGS = 1 << 15,  /* A drawing with onDrag:. */
  LOAM_VIEW_REQUIRED = 1 << 16,     /* A field that may not be left empty. */
  LOAM_VIEW_FOLDED = 1 << 17,       /* A form that is one button until it is opened. */
  LOAM_VIEW_KEEPS_VALUES = 1 << 18, /* A form that does not clear itself. */
} LoamViewFlags;

typedef enum {
  LOAM_COLOR_NONE,
  LOAM_COLOR_ACCENT,
  LOAM_COLOR_SUCCESS,
  LOAM_COLOR_WARNING,
  LOAM_COLOR_ERROR,
  LOAM_COLOR_RGBA,
} LoamColorKind;

typedef struct {
  LoamColorKind kind;
  guint32 rgba; /* 0xRRGGBBAA */
} LoamColor;

typedef struct LoamView LoamView;

/* A long list or table carries only some of its rows, so that the cost of rendering depends on what
 * is visible. The window asks for others with LOAM_INPUT_ROWS. */
typedef struct {
  guint total;
  guint first; /* The position of the first child. */
  int sort;    /* 0, or a column counted from 1, negative for descending. */
  /* The rest is for tables, whose total counts only the rows that match the filter. */
  guint all;
  char *filter;          /* NULL if the table is too short to offer one. */
  gboolean is_filtering; /* More rows may yet turn out to match. */
  LoamView *totals;      /* NULL, or an item with a child for each column. */
} LoamViewRows;

struct LoamView {
  gatomicrefcount ref_count;
  LoamViewKind kind;
  LoamViewFlags flags;
  guint handle; /* Not 0 if events can name this node. */
  char *id;     /* Each string may be NULL. */
  char *label;
  char *text;
  char *tooltip;
  char *icon;
  /* Loam's own words, dates and numbers in the user's locale, each NULL unless it differs. Only the
   * window shows them, so that commands, the model and the history do not depend on the locale. */
  struct {
    char *label;
    char *text;
    char *tooltip;
    char **strings; /* As many as there are strings. */
  } translated;
  LoamColor color;
  double value;
  double min;
  double max;
  double step; /* 0 if none was given. */
  LoamViewRows rows;
  guint n_strings;
  guint n_numbers;
  guint n_children;
  char **strings; /* Ends in NULL, if there are any. */
  double *numbers;
  LoamView **children;
  GBytes *bytes;
};

/* An empty node. The caller fills in the fields, with memory from g_malloc(), before sharing it. */
LoamView *loam_view_new (LoamViewKind kind);
void loam_view_append (LoamView *view, LoamView *child); /* Takes the child. */
/* A whole tree that shows a message in place of a card that cannot be rendered. */
LoamView *loam_view_new_failure (const char *message);
LoamView *loam_view_ref (LoamView *view);
void loam_view_unref (LoamView *view);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamView, loam_view_unref)

gboolean loam_view_equal (const LoamView *a, const LoamView *b);     /* Deep; either may be NULL. */
gboolean loam_view_is (const LoamView *view, LoamViewTraits traits); /* Any of them. */
LoamViewHolds loam_view_holds (const LoamView *view);
gboolean loam_view_is_filtered (const LoamView *view);
const char *loam_view_shown_text (const LoamView *view); /* Translated, if it is; never NULL. */
const char *const *loam_view_shown_strings (const LoamView *view); /* Translated, if they are. */
const char *loam_view_kind_name (LoamViewKind kind);
const char *loam_view_flag_name (guint bit); /* NULL after the last. */
/* The message of a tree from loam_view_new_failure(); NULL for any other. */
const char *loam_view_get_failure (const LoamView *root);
/* The day that YYYY-MM-DD names, in UTC; NULL for anything else. */
GDateTime *loam_view_parse_date (const char *text);
/* The label of a place on a chart's x axis. If the chart's label is "time", x is in seconds since
 * 1970 by the wall clock. */
char *loam_view_chart_label (const LoamView *chart, double x, gboolean translate);
/* A chart in a sentence, for outlines; and in the user's language, for screen readers. */
char *loam_view_summarize_chart (const LoamView *chart);
char *loam_view_summarize_chart_translated (const LoamView *chart);

/* ---- Events ---- */

typedef enum {
  /* The node's own handler. LoamViewHolds gives the type of the value, which may be none. */
  LOAM_INPUT_ACTIVATE,
  LOAM_INPUT_CLICK,  /* "(dd)": the point, in a drawing's own units. */
  LOAM_INPUT_DRAG,   /* "a(ddu)": the next points of a drag, each with its LoamDragPhase. */
  LOAM_INPUT_DROP,   /* No value: see source. */
  LOAM_INPUT_ROWS,   /* "(ui)": the first row that is wanted, and the order. */
  LOAM_INPUT_FILTER, /* "s": the words that a table's rows must have. */
} LoamInput;

/* AgentViewNode uses the same numbers. */
typedef enum {
  LOAM_PHASE_BEGAN,
  LOAM_PHASE_MOVED,
  LOAM_PHASE_ENDED,
} LoamDragPhase;

/* An event holds the tree that the user saw, and with it that tree's handlers. */
typedef struct {
  gatomicrefcount ref_count;
  LoamInput input;
  LoamView *root;
  const LoamView *node;
  GVariant *value;
  GVariant *answer; /* Atomic. What the handler of records or of a thumbnail answered; else NULL. */
  LoamView *source_root; /* For a drop: what was dragged, perhaps from another card. */
  const LoamView *source;
  gboolean shows_refusal; /* Its sender does, so no toast is needed. Set before it is sent. */
  /* Atomic: the only things that change. */
  int failed;
  char *refusal;
} LoamViewEvent;

#define LOAM_TYPE_VIEW_EVENT (loam_view_event_get_type ())
GType loam_view_event_get_type (void);

/* The node is in the tree of root, or equal to one that is. A floating value is consumed. */
LoamViewEvent *loam_view_event_new (LoamView *root, const LoamView *node, LoamInput input,
                                    GVariant *value);
LoamViewEvent *loam_view_event_new_drop (LoamView *root, const LoamView *node,
                                         LoamView *source_root, const LoamView *source);
LoamViewEvent *loam_view_event_ref (LoamViewEvent *event);
void loam_view_event_unref (LoamViewEvent *event);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamViewEvent, loam_view_event_unref)

/* Whether anyone but the caller still holds it. The world holds an event exactly until its handler
 * has ended, so the sender can avoid queueing more ticks while the world is busy. */
gboolean loam_view_event_is_pending (LoamViewEvent *event);
/* Lets a field that cleared itself restore its text when the handler failed. */
void loam_view_event_set_failed (LoamViewEvent *event);
gboolean loam_view_event_has_failed (LoamViewEvent *event);
/* The words of an AgentRefusal that ended its handler, or NULL. A refused event has failed too. */
void loam_view_event_set_refusal (LoamViewEvent *event, const char *words);
const char *loam_view_event_get_refusal (LoamViewEvent *event);

typedef enum {
  LOAM_EVENT_ACTION, /* An action of its own. */
  LOAM_EVENT_BURST,  /* One action with those just before it that have the same description. */
  LOAM_EVENT_QUIET,  /* No history. */
} LoamEventWeight;

LoamEventWeight loam_view_event_get_weight (const LoamViewEvent *event);
char *loam_view_event_describe (const LoamViewEvent *event); /* For history: Press “+” */
