/* How large the cards that are widgets are, and where they are put. */
#include <math.h>

#include "canvas/canvas-private.h"
#include "loam-card-size.h"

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
  if (!loam_item_is_shown (item))
    return;
  rect->width = fmax (rect->width, measure_minimum (item->frame, GTK_ORIENTATION_HORIZONTAL, -1));
  rect->height = fmax (rect->height,
                       measure_minimum (item->frame, GTK_ORIENTATION_VERTICAL, (int) rect->width));
}

static int
fit_width (LoamItem *item)
{
  int minimum, natural;

  gtk_widget_measure (item->frame, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, &natural, NULL, NULL);
  return MAX (CLAMP (natural, LOAM_FIT_MIN_WIDTH, LOAM_FIT_MAX_WIDTH), minimum);
}

static int
fit_height (LoamItem *item, int width)
{
  int minimum, natural;

  gtk_widget_measure (item->frame, GTK_ORIENTATION_VERTICAL, width, &minimum, &natural, NULL, NULL);
  return MAX (MIN (natural, LOAM_FIT_MAX_HEIGHT), minimum);
}

/* The size that a drag passes through is not reported, since the drag may be cancelled. */
static void
report_size (LoamCanvas *self, LoamItem *item)
{
  if (!item->held && item->sized != LOAM_SIZED_BOTH)
    loam_session_report_size (self->session, item->card->id,
                              item->sized & LOAM_SIZED_WIDTH ? 0 : item->rect.width,
                              item->sized & LOAM_SIZED_HEIGHT ? 0 : item->rect.height);
}

static void
fit_content (LoamCanvas *self, LoamItem *item)
{
  LoamSized kept = item->card->view ? item->sized : LOAM_SIZED_BOTH;
  LoamRect rect = item->rect;

  if (!(kept & LOAM_SIZED_WIDTH))
    rect.width = fit_width (item);
  loam_item_constrain (item, &rect);
  if (!(kept & LOAM_SIZED_HEIGHT))
    rect.height = fit_height (item, (int) rect.width);
  if (loam_rect_equal (&rect, &item->rect))
    return;
  item->rect = rect;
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
