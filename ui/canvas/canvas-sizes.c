/* How large the cards that are widgets are, and where they are put. */
#include <math.h>

#include "canvas/canvas-private.h"
#include "loam-card-size.h"
#include "loam-composition.h"
#include "view/rows.h"
#include "view/widths.h"

#define MAX_EXTENT 16000

static int
measure_minimum (GtkWidget *frame, GtkOrientation orientation, int for_size)
{
  int minimum;

  gtk_widget_measure (frame, orientation, for_size, &minimum, NULL, NULL, NULL);
  return minimum;
}

void
loam_item_constrain (LoamItem *item, LoamRect *rect)
{
  rect->width = round (CLAMP (rect->width, LOAM_CARD_MIN_WIDTH, MAX_EXTENT));
  rect->height = round (CLAMP (rect->height, LOAM_CARD_MIN_HEIGHT, MAX_EXTENT));
  if (!loam_item_has_visible_frame (item))
    return;
  rect->width = fmax (rect->width, measure_minimum (item->frame, GTK_ORIENTATION_HORIZONTAL, -1));
  rect->height = fmax (rect->height,
                       measure_minimum (item->frame, GTK_ORIENTATION_VERTICAL, (int) rect->width));
}

/* A card takes its content's natural width when it is first seen, though no more than the world
 * has kept for it. Until its code changes it then only widens, and only for what can neither wrap
 * nor shrink. */
static int
choose_width (LoamItem *item)
{
  LoamWidths widths = loam_widths_of (item->frame);
  gboolean is_stand_in = widths.is_loading || loam_view_get_failure (item->card->view);
  int width = item->fit_width > 0 ? item->fit_width : (int) item->rect.width;

  if (item->fit_width == 0 && widths.is_loading)
    item->fits_afresh = TRUE;
  else if (item->fit_width == 0 && !is_stand_in)
    width = item->fits_afresh ? widths.natural : MIN (width, widths.natural);
  width = CLAMP (MAX (width, widths.firm), LOAM_FIT_MIN_WIDTH, LOAM_FIT_MAX_WIDTH);
  width = MAX (MAX (width, item->fit_width), MIN (widths.least, LOAM_FIT_WIDEST));
  if (item->fit_width > 0 || !is_stand_in)
    item->fit_width = width;
  return width;
}

static void
forget_width (LoamItem *item)
{
  item->fit_width = 0;
  item->fits_afresh = TRUE;
  item->design = item->card->design;
}

/* This runs in each frame of a pan, when nothing has changed. */
static int
fit_width (LoamItem *item)
{
  int natural;

  if (item->design != item->card->design)
    forget_width (item);
  gtk_widget_measure (item->frame, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &natural, NULL, NULL);
  if (item->fit_width > 0 && natural == item->measured_width
      && item->card->view == item->measured_view)
    return item->fit_width;
  item->measured_width = natural;
  item->measured_view = item->card->view;
  return choose_width (item);
}

static int
fit_height (LoamItem *item, int width)
{
  int minimum, natural, height;

  gtk_widget_measure (item->frame, GTK_ORIENTATION_VERTICAL, width, &minimum, &natural, NULL, NULL);
  height = MIN (natural, loam_view_max_height (item->card->view));
  return MAX (height - loam_rows_measure_leftover (item->frame, width, natural - height), minimum);
}

static double
within (double size, double room)
{
  return room > 0 ? fmin (size, room) : size;
}

/* The size that a drag passes through is not reported, since the drag may be cancelled. Nor is one
 * that only fills the room, which the world would take for all that the card needs. */
static void
report_size (LoamCanvas *self, LoamItem *item)
{
  const LoamRect *rect = &item->rect;
  gboolean has_width = !(item->sized & LOAM_SIZED_WIDTH) && rect->width != item->card->room.width;
  gboolean has_height =
      !(item->sized & LOAM_SIZED_HEIGHT) && rect->height != item->card->room.height;

  if (!item->held && (has_width || has_height))
    loam_session_report_size (self->session, item->card->id, has_width ? rect->width : 0,
                              has_height ? rect->height : 0);
}

/* A card that was made very small has to grow for an error or a trust bar, but only meanwhile. */
static void
shrink_after_footer (LoamItem *item, LoamRect *rect)
{
  gboolean had_footer = item->has_footer;

  item->has_footer = item->card->error || item->card->waiting;
  if (had_footer && !item->has_footer && !item->held) {
    rect->width = item->card->frame.width;
    rect->height = item->card->frame.height;
  }
}

/* So that such a card pushes its neighbours instead of covering them. */
static void
report_least_size (LoamCanvas *self, LoamItem *item, int width)
{
  LoamSize least = { 0 };

  if (item->has_footer && item->sized && loam_item_has_visible_frame (item))
    least = (LoamSize){ measure_minimum (item->frame, GTK_ORIENTATION_HORIZONTAL, -1),
                        measure_minimum (item->frame, GTK_ORIENTATION_VERTICAL, width) };
  if (item->held || loam_size_equal (&least, &item->least))
    return;
  item->least = least;
  loam_session_report_least_size (self->session, item->card->id, least);
}

static void
fit_content (LoamCanvas *self, LoamItem *item)
{
  LoamSized kept = item->card->view ? item->sized : LOAM_SIZED_BOTH;
  LoamRect rect = item->rect;

  shrink_after_footer (item, &rect);
  if (!(kept & LOAM_SIZED_WIDTH))
    rect.width = within (fit_width (item), item->card->room.width);
  else if (item->card->view)
    item->fits_afresh = TRUE;
  loam_item_constrain (item, &rect);
  report_least_size (self, item, (int) rect.width);
  if (!(kept & LOAM_SIZED_HEIGHT))
    rect.height = within (fit_height (item, (int) rect.width), item->card->room.height);
  if (loam_rect_equal (&rect, &item->rect))
    return;
  item->rect = rect;
  loam_board_note_reshaping (self->board);
  loam_caret_watch_check (self->caret);
  if (item->group)
    loam_canvas_fit_groups (self);
  if (item->card->view)
    report_size (self, item);
}

void
loam_canvas_send_size (LoamCanvas *self, LoamItem *item)
{
  LoamRect frame = item->rect;

  frame.width = item->sized & LOAM_SIZED_WIDTH ? frame.width : 0;
  frame.height = item->sized & LOAM_SIZED_HEIGHT ? frame.height : 0;
  loam_session_resize (self->session, item->card->id, &frame);
  item->held = FALSE;
  report_size (self, item);
}

void
loam_canvas_fit_to_content (LoamCanvas *self, LoamItem *item)
{
  forget_width (item);
  if (item->sized)
    loam_session_resize (self->session, item->card->id, &(LoamRect){ item->rect.x, item->rect.y });
  loam_canvas_queue_sync (self);
}

static void
allocate_frame (LoamCanvas *self, LoamItem *item)
{
  float zoom = (float) self->camera.zoom;
  LoamRect rect = loam_item_get_frame_rect (item),
           seen = loam_camera_to_view (&self->camera, &rect);
  GskTransform *place = gsk_transform_translate (NULL, &GRAPHENE_POINT_INIT (seen.x, seen.y));

  /* Large text may need more than a group's header has. */
  if (item->is_group) {
    rect.width = fmax (fmin (rect.width, MAX_EXTENT),
                       measure_minimum (item->frame, GTK_ORIENTATION_HORIZONTAL, -1));
    rect.height = fmax (rect.height,
                        measure_minimum (item->frame, GTK_ORIENTATION_VERTICAL, (int) rect.width));
  }
  gtk_widget_allocate (item->frame, (int) rect.width, (int) rect.height, -1,
                       gsk_transform_scale (place, zoom, zoom));
}

/* Last first, since the groups come first and take their size from their cards. */
void
loam_canvas_allocate_frames (LoamCanvas *self)
{
  for (guint i = self->shown->len; i-- > 0;) {
    LoamItem *item = self->shown->pdata[i];

    if (!item->is_group)
      fit_content (self, item);
    allocate_frame (self, item);
  }
}
