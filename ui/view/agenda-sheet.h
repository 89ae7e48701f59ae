/* The drawn part of a calendar or a timeline. However many events it has, it is one widget, with
 * one child that stands for whatever has the keyboard focus.
 *
 * A style, such as the month, lays the events in sight out as pieces and paints what lies behind
 * them. Painting the pieces, the pointer and the keyboard are the same for every style. Styles work
 * from left to right, and the sheet mirrors them where the language asks for that. */
#pragma once

#include "loam-agenda.h"

#include <gtk/gtk.h>

#define LOAM_TYPE_AGENDA_SHEET (loam_agenda_sheet_get_type ())
G_DECLARE_FINAL_TYPE (LoamAgendaSheet, loam_agenda_sheet, LOAM, AGENDA_SHEET, GtkWidget)

#define LOAM_NO_EVENT G_MAXUINT
#define LOAM_RECT(x, y, width, height)                                                             \
  ((graphene_rect_t){ { (float) (x), (float) (y) }, { (float) (width), (float) (height) } })

typedef enum {
  LOAM_PIECE_BAR,   /* An event of whole days, or of several. */
  LOAM_PIECE_LINE,  /* An event within one day of a month. */
  LOAM_PIECE_BLOCK, /* An event among the hours of a week. */
  LOAM_PIECE_ROW,   /* An event's row in a timeline, */
  LOAM_PIECE_SPAN,  /* and its bar. */
  LOAM_PIECE_MORE,  /* It stands for the events of a day that have no room. */
} LoamPieceKind;

typedef struct {
  LoamPieceKind kind;
  graphene_rect_t area;
  guint event;
  gint64 first_day, last_day;
  gboolean has_start, has_end; /* Else the event goes on beyond that edge. */
  guint n_hidden;
  gboolean is_in_head;
} LoamPiece;

typedef enum { LOAM_GRIP_NONE, LOAM_GRIP_WHOLE, LOAM_GRIP_START, LOAM_GRIP_END } LoamGrip;

typedef struct {
  /* Sets first and end from the place. */
  void (*find_period) (LoamAgendaSheet *self);
  /* Adds the pieces, and sets gutter, head, unit and full_height. */
  void (*lay_out) (LoamAgendaSheet *self);
  void (*paint_body) (LoamAgendaSheet *self);
  void (*paint_head) (LoamAgendaSheet *self);
  gint64 (*time_at) (LoamAgendaSheet *self, double x, double y);
  /* Where the cursor is. A style without this has rows instead of a cursor. */
  graphene_rect_t (*cursor_area) (LoamAgendaSheet *self);
  /* How far one key moves the event, or the cursor if that is NULL. */
  gint64 (*step) (LoamAgendaSheet *self, const LoamAgendaEvent *event, GtkOrientation orientation);
  /* The place's time that many pages later. */
  gint64 (*turn) (LoamAgendaSheet *self, int pages);
  char *(*title) (LoamAgendaSheet *self);
  double (*natural_height) (LoamAgendaSheet *self);
  /* How far down the body is scrolled at first. May be NULL. */
  double (*first_scroll) (LoamAgendaSheet *self);
  const char *previous, *next; /* What the buttons are called. */
} LoamAgendaStyle;

extern const LoamAgendaStyle loam_agenda_month, loam_agenda_week, loam_agenda_timeline;

struct _LoamAgendaSheet {
  GtkWidget parent_instance;
  const LoamAgendaStyle *style;
  LoamView *node;
  LoamAgendaState state; /* Its place is the user's, which may be ahead of the node's. */
  GArray *events;        /* LoamAgendaEvent. The current one may be ahead of the node's too. */
  guint longest;         /* The event with the longest title. */

  /* The layout. The head stays put while the body scrolls beneath it. */
  gint64 first, end;
  double width, height, line_height;
  double gutter; /* The width of the labels before the first time. */
  double head;
  double unit; /* The height of a week, an hour or a row. */
  double full_height, scroll;
  gboolean wants_first_scroll;
  GArray *pieces; /* LoamPiece. Later ones lie on top. */

  /* What the user is at: an event, else a piece of hidden ones, else the cursor. */
  guint current;
  guint more; /* Which of the cursor's day's LOAM_PIECE_MORE, counted from 1, or 0. */
  gint64 cursor;
  gboolean shows_cursor;
  guint hovered;

  /* A change to the current event, which is shown until it is finished or given up. */
  struct {
    LoamGrip grip;
    gboolean by_pointer;
    LoamAgendaEvent original;
  } edit;
  gboolean is_awaiting; /* The world has yet to answer the last change. */

  struct {
    gboolean is_down, has_moved;
    LoamPiece piece; /* If the press missed every piece, only is_in_head is set. */
    LoamGrip grip;
    gint64 time, step;
  } press;

  GtkWidget *marker;
  GtkWidget *list;
  GtkAdjustment *adjustments[2];
  guint clock;

  GtkSnapshot *snapshot; /* Only while painting. */
  PangoLayout *layout;
};

/* ---- agenda-sheet.c ----
 *
 * "used" has a GVariant from loam-agenda.h for the world. "changed" says that the place, the events
 * or the edit have. */

void loam_agenda_sheet_set_node (LoamAgendaSheet *self, LoamView *node);
/* Drops a change that the world has answered, in favour of what the node says. */
void loam_agenda_sheet_settle (LoamAgendaSheet *self);
void loam_agenda_sheet_set_place (LoamAgendaSheet *self, LoamAgendaPlace place);
/* The rest of these tell the world too. */
void loam_agenda_sheet_go_to (LoamAgendaSheet *self, LoamAgendaPlace place);
void loam_agenda_sheet_turn (LoamAgendaSheet *self, int pages);
void loam_agenda_sheet_go_to_today (LoamAgendaSheet *self);
void loam_agenda_sheet_use (LoamAgendaSheet *self, GVariant *value);

void loam_agenda_sheet_refresh (LoamAgendaSheet *self);
gboolean loam_agenda_sheet_take_focus (LoamAgendaSheet *self);
/* Refreshes, turning and scrolling as needed to show what the user is at. */
void loam_agenda_sheet_reveal (LoamAgendaSheet *self);
/* Makes the event the current one and reveals it. Answers the child that stands for it. */
GtkWidget *loam_agenda_sheet_seek (LoamAgendaSheet *self, guint index);
LoamAgendaEvent *loam_agenda_sheet_event (LoamAgendaSheet *self, guint index);
/* The event with that title that is nearest in time, and then to the index. Or LOAM_NO_EVENT. */
guint loam_agenda_sheet_find (LoamAgendaSheet *self, const LoamAgendaEvent *event, guint index);
/* The indices of the events that touch the time from first until end, earliest first. */
GArray *loam_agenda_sheet_list (LoamAgendaSheet *self, gint64 first, gint64 end);
gboolean loam_agenda_event_touches (const LoamAgendaEvent *event, gint64 first, gint64 end);
/* The piece that the user is at, or NULL. */
const LoamPiece *loam_agenda_sheet_current_piece (LoamAgendaSheet *self);
gboolean loam_piece_is_on (const LoamPiece *piece, gint64 time);
/* Turns an area of the layout into one of the widget, or back. */
graphene_rect_t loam_agenda_sheet_mirror (LoamAgendaSheet *self, graphene_rect_t area);
char *loam_agenda_sheet_describe (LoamAgendaSheet *self, const LoamPiece *piece,
                                  const char *between);

/* ---- agenda.c ---- */

LoamAgendaSheet *loam_agenda_get_sheet (GtkWidget *agenda);

/* ---- agenda-edit.c ---- */

void loam_agenda_begin_edit (LoamAgendaSheet *self, LoamGrip grip, gboolean by_pointer);
/* Shifts the gripped part of the event by that much from where it is in the given one. */
void loam_agenda_shift (LoamAgendaSheet *self, LoamAgendaEvent from, gint64 seconds);
void loam_agenda_finish_edit (LoamAgendaSheet *self);
void loam_agenda_cancel_edit (LoamAgendaSheet *self);
/* Selects what the user is at, or lists the hidden events if that is where they are. */
void loam_agenda_activate (LoamAgendaSheet *self);

/* ---- agenda-pointer.c, agenda-keys.c, agenda-list.c ---- */

void loam_agenda_add_pointer (LoamAgendaSheet *self);
void loam_agenda_add_keys (LoamAgendaSheet *self);
gboolean loam_agenda_move_focus (GtkWidget *widget, GtkDirectionType direction);
void loam_agenda_show_list (LoamAgendaSheet *self, const LoamPiece *more);

/* ---- agenda-lanes.c ---- */

typedef struct {
  gint64 first;
  int n_days; /* At most 7. */
  double x, y, day_width, lane_height;
  int max_lanes;    /* At least 2. */
  gboolean is_head; /* Of a week, whose shorter events go among the hours. */
} LoamLanes;

/* Stacks the events of some days as bars that span them. Answers how many lanes they take. */
int loam_agenda_lay_out_lanes (LoamAgendaSheet *self, const LoamLanes *lanes);
gboolean loam_agenda_event_is_long (const LoamAgendaEvent *event);
gint64 loam_agenda_week_start (gint64 time);
gboolean loam_agenda_is_weekend (gint64 time);

/* ---- agenda-timeline.c ---- */

/* A factor of 0 fits the events. */
void loam_agenda_zoom (LoamAgendaSheet *self, double factor);

/* ---- agenda-paint.c ---- */

typedef enum {
  LOAM_TEXT_CENTERED = 1 << 0,
  LOAM_TEXT_AT_END = 1 << 1,
  LOAM_TEXT_BOLD = 1 << 2,
  LOAM_TEXT_WRAPPED = 1 << 3, /* From the top. Else it is one line, in the middle. */
} LoamTextStyle;

void loam_agenda_paint (GtkWidget *widget, GtkSnapshot *snapshot);
GdkRGBA loam_agenda_ink (LoamAgendaSheet *self, float alpha);
GdkRGBA loam_agenda_accent (LoamAgendaSheet *self, float alpha);
GdkRGBA loam_agenda_color_of (LoamAgendaSheet *self, const LoamAgendaEvent *event);
void loam_agenda_fill (LoamAgendaSheet *self, graphene_rect_t area, double radius, GdkRGBA color);
void loam_agenda_rule (LoamAgendaSheet *self, graphene_rect_t area);
/* Answers the height of what it wrote. */
double loam_agenda_write (LoamAgendaSheet *self, const char *text, graphene_rect_t area,
                          GdkRGBA color, LoamTextStyle style);
double loam_agenda_text_width (LoamAgendaSheet *self, const char *text);
/* The number of a day in the middle of the area, on a disc if it is today. */
void loam_agenda_write_day (LoamAgendaSheet *self, gint64 day, graphene_rect_t area, float alpha);
char *loam_agenda_format (gint64 time, const char *format);
char *loam_agenda_name_month (gint64 time);
/* "March 2026", or "Mar 2026 – Apr 2026". */
char *loam_agenda_name_months (gint64 first, gint64 last);
