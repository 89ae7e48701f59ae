/* A part ties one node of a view tree to the widget that shows it. The widget owns the part.
 *
 * Each kind of node has a class that builds its widget once and updates it for each new node. A
 * control's value is updated separately, in sync(), because trees that arrive while its event is
 * pending are older than what it shows. */
#pragma once

#include "loam-view.h"

#include <gtk/gtk.h>

typedef struct LoamPart LoamPart;

/* What surrounds a part, which decides how it looks unless its node says otherwise. */
typedef enum {
  LOAM_IN_ROW = 1 << 0,
  LOAM_IN_FORM = 1 << 1,
  LOAM_IN_GRID = 1 << 2,
  /* These hold at any depth. */
  LOAM_IN_ITEM = 1 << 3,
  LOAM_IN_TABLE = 1 << 4,
  LOAM_ON_ONE_LINE = 1 << 5,
  LOAM_CENTERED = 1 << 6,
  LOAM_ROOMY = 1 << 7, /* The card fills a window. See room.h. */
  /* These hold only for the part itself. See loam-composition.h. */
  LOAM_AS_FIGURE = 1 << 12,
  LOAM_AMONG_LONG_FIGURES = 1 << 13,
  LOAM_AS_LONE_FIGURE = 1 << 14,
  LOAM_BETWEEN_SECTIONS = 1 << 15,
} LoamSetting;

#define LOAM_INHERITED                                                                             \
  (LOAM_IN_ITEM | LOAM_IN_TABLE | LOAM_ON_ONE_LINE | LOAM_CENTERED | LOAM_ROOMY)

typedef struct {
  GtkWidget *(*build) (LoamPart *part);
  /* The old node is NULL the first time. */
  void (*update) (LoamPart *part, const LoamView *old);
  /* For controls. The first shows the node's value; the others read and write what is shown. */
  void (*sync) (LoamPart *part);
  GVariant *(*get_value) (LoamPart *part);
  void (*set_value) (LoamPart *part, GVariant *value);
  /* The world is done with the part's last event. Without this, sync() is called. */
  void (*settle) (LoamPart *part, LoamViewEvent *event);
  /* Shows a draft that was typed in an earlier widget for the same control. See drafts.h. */
  void (*restore) (LoamPart *part, const char *text);
  /* Its settle() shows loam_view_event_get_refusal() in place. For the others, a toast does. */
  gboolean shows_refusal;
} LoamPartClass;

struct LoamPart {
  const LoamPartClass *klass;
  LoamView *node;
  LoamSetting setting;
  GtkWidget *widget;

  /* Widgets inside, for those classes that have them. */
  GtkWidget *label;
  GtkWidget *control;
  GtkWidget *body;
  GtkWidget *extra;

  gpointer data; /* The class's own. */
  GDestroyNotify free_data;

  LoamViewEvent *pending; /* Its last event, until that has settled. */
  gboolean overtaken;     /* The user has used another control since. */
  gboolean quiet;         /* Code is changing it, so its signals are ignored. */
  const char *color_class;
  GtkEventController *click, *keys, *drag, *drop;
};

#define LOAM_DECLARE_CLASS(ID, name, widget, ...) extern const LoamPartClass loam_##widget##_class;
LOAM_VIEW_KINDS (LOAM_DECLARE_CLASS)

/* Answers a floating widget. */
GtkWidget *loam_part_build (LoamView *node, LoamSetting setting);
LoamPart *loam_part_of (GtkWidget *widget); /* Or NULL. */
/* The node is of the same kind as the part's. */
void loam_part_patch (LoamPart *part, LoamView *node, LoamSetting setting);
void loam_part_sync (LoamPart *part);
void loam_part_set_value (LoamPart *part, GVariant *value);

/* Connects a handler that takes the part first, for as long as the part lives. */
void loam_part_connect (LoamPart *part, gpointer instance, const char *signal, GCallback handler);
/* Sends an event for the part's node, if that has a handler. A floating value is consumed. */
void loam_part_emit (LoamPart *part, LoamInput input, GVariant *value);
void loam_part_emit_value (LoamPart *part);

gboolean loam_part_has (const LoamPart *part, LoamViewFlags flags);
gboolean loam_part_is_centered (const LoamPart *part);
const char *loam_part_label (const LoamPart *part); /* Never NULL, like the next. */
const char *loam_part_text (const LoamPart *part);

/* reconcile.c: makes the container's children, all of them parts, show the node's. */
void loam_reconcile (GtkWidget *container, const LoamView *node, LoamSetting setting);
/* The same, where a child may have a setting of its own. */
typedef LoamSetting (*LoamSettingFunc) (const LoamView *child, LoamSetting shared, gpointer data);
void loam_reconcile_each (GtkWidget *container, const LoamView *node, LoamSetting setting,
                          LoamSettingFunc refine, gpointer data);

/* layout.c: the same, as a row or a column, with each child aligned as suits it. */
void loam_fill_box (LoamPart *part, GtkWidget *box, GtkOrientation orientation);

/* line-up.c: makes the words of like rows, which are the container's children, form columns. */
void loam_line_up_rows (GtkWidget *container);

/* tint.c: gives a part its node's colour; before and after its class has updated it. */
void loam_part_update_color (LoamPart *part, const LoamView *old);
void loam_part_tint_text (LoamPart *part, const LoamView *old);
gboolean loam_text_is_stars (const char *text);

/* pointer.c: gives a part the clicking, dragging and dropping that its node asks for. */
void loam_part_update_pointer (LoamPart *part);

/* controls.c: a label with its control, above it or beside it. */
GtkWidget *loam_labelled_new (LoamPart *part, GtkWidget *control);
void loam_labelled_update (LoamPart *part, gboolean is_wide);
void loam_ignore_scrolling (GtkWidget *control);
void loam_anchor_popover (GtkWidget *popover); /* For its signal "show". */

/* editable.c */
void loam_editable_start (LoamPart *part);

/* fields.c. The first four serve any class whose control is a GtkEditable. */
void loam_sync_text (LoamPart *part);
GVariant *loam_get_entry (LoamPart *part);
void loam_set_entry (LoamPart *part, GVariant *value);
void loam_restore_text (LoamPart *part, const char *text);
/* Shows the card's value again when the focus leaves, unless there is a draft. */
void loam_sync_when_left (LoamPart *part);
GtkWidget *loam_text_box_new (GtkWidget **text_view);
void loam_text_view_set_text (GtkWidget *text_view, const char *text);
char *loam_text_view_dup_text (GtkWidget *text_view);

/* text.c */
GtkWidget *loam_wrapping_label_new (const char *text, const char *css_class);
/* Pango's time grows with the square of a paragraph's length, so very long ones are broken up. */
char *loam_break_long_lines (const char *text);
gboolean loam_link_is_allowed (const char *url);
void loam_label_guard_links (GtkWidget *label);
void loam_set_icon (GtkWidget *image, const char *name);
GdkTexture *loam_decode_image (GBytes *bytes); /* A PNG or a JPEG; else NULL. */
GdkTexture *loam_decode_image_within (GBytes *bytes, int side);

/* view-host.c */
void loam_part_send (LoamPart *part, LoamViewEvent *event);
LoamView *loam_part_get_root (LoamPart *part); /* NULL while no event may be sent. */
/* The world sends one stretch of a long list's rows. Of two hosts that show a card, the one that
 * was scrolled last leads, which means that it chooses the stretch. */
gboolean loam_part_is_leading (LoamPart *part);
void loam_part_take_lead (LoamPart *part);

/* The way that a text runs, by its first letter; none if it has no letters. */
GtkTextDirection loam_text_direction (const char *text);
/* A column of figures lines up on the right, also where the layout is mirrored. */
float loam_figure_xalign (void);
