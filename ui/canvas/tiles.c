#include "canvas/tiles.h"

#include <adwaita.h>

#include "base/compat.h"
#include "base/kinds.h"
#include "canvas/raster.h"

#define CARD_RADIUS 12
#define TITLE_MAX_WIDTH 320
#define TITLE_MIN_WIDTH 44 /* Narrower tiles would show a letter or two. */
/* The picture is made in bands this high, each of which stays in the processor's cache while it is
 * cleared, filled and handed over. */
#define BAND_HEIGHT 48
#define GROUP_TITLE_HEIGHT 20
#define GROUP_TITLE_MARGIN 6
#define LETTERING_MICROSECONDS 1000

typedef struct {
  guint32 fill[LOAM_N_CARD_KINDS];
  guint32 border[LOAM_N_CARD_KINDS];
  guint32 text;
  guint32 selection;
} Palette;

typedef struct {
  GtkWidget *widget;
  const LoamCamera *camera;
  int scale;
  Palette palette;
  LoamRaster raster;
  gint64 lettering_left;
  gboolean complete;
} Painter;

static GdkRGBA
mix (const GdkRGBA *base, const GdkRGBA *color, float amount)
{
  return (GdkRGBA){ base->red + (color->red - base->red) * amount,
                    base->green + (color->green - base->green) * amount,
                    base->blue + (color->blue - base->blue) * amount, 1 };
}

static void
palette_init (Palette *palette, GtkWidget *widget)
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  gboolean dark = adw_style_manager_get_dark (style);
  gboolean contrast = adw_style_manager_get_high_contrast (style);
  GdkRGBA paper = dark ? (GdkRGBA){ .22f, .22f, .22f, 1 } : (GdkRGBA){ 1, 1, 1, 1 };
  GdkRGBA ink = dark ? (GdkRGBA){ 1, 1, 1, 1 } : (GdkRGBA){ 0, 0, 0, 1 };
  GdkRGBA text = mix (&paper, &ink, contrast ? 1 : .8f);
  GdkRGBA accent, group_fill, group_border;

  for (int kind = 0; kind < LOAM_N_CARD_KINDS; kind++) {
    GdkRGBA tint, fill = loam_kind_get_tint (kind, &tint) ? mix (&paper, &tint, .3f) : paper;
    GdkRGBA border = mix (&fill, &ink, contrast ? .6f : .17f);

    palette->fill[kind] = loam_raster_color (&fill);
    palette->border[kind] = loam_raster_color (&border);
  }
  loam_kind_get_group_colors (&group_fill, &group_border);
  palette->fill[LOAM_CARD_GROUP] = loam_raster_color (&group_fill);
  palette->border[LOAM_CARD_GROUP] = loam_raster_color (&group_border);
  /* The style sheet gives the canvas the accent colour as its own. */
  loam_compat_get_color (widget, &accent);
  palette->selection = loam_raster_color (&accent);
  palette->text = loam_raster_color (&text);
}

static cairo_surface_t *
letter_title (GtkWidget *widget, const char *title, int scale)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, title);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  cairo_surface_t *mask;
  cairo_t *cr;
  PangoRectangle extents;

  pango_attr_list_insert (attributes, pango_attr_scale_new (PANGO_SCALE_SMALL));
  pango_attr_list_insert (attributes, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_width (layout, TITLE_MAX_WIDTH * PANGO_SCALE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_get_pixel_extents (layout, NULL, &extents);

  mask =
      cairo_image_surface_create (CAIRO_FORMAT_A8, extents.width * scale, extents.height * scale);
  cairo_surface_set_device_scale (mask, scale, scale);
  cr = cairo_create (mask);
  cairo_move_to (cr, -extents.x, 0);
  pango_cairo_show_layout (cr, layout);
  cairo_destroy (cr);
  cairo_surface_flush (mask);
  return mask;
}

static cairo_surface_t *
get_title_mask (Painter *painter, LoamItem *item)
{
  gint64 start;

  if (item->title_mask)
    return item->title_mask;
  if (painter->lettering_left <= 0) {
    painter->complete = FALSE;
    return NULL;
  }
  start = g_get_monotonic_time ();
  item->title_mask =
      letter_title (painter->widget, loam_card_get_shown_title (item->card), painter->scale);
  painter->lettering_left -= g_get_monotonic_time () - start;
  return item->title_mask;
}

static GdkRectangle
inset (const GdkRectangle *box, int x, int y)
{
  return (GdkRectangle){ box->x + x, box->y + y, box->width - 2 * x, box->height - 2 * y };
}

/* In device pixels. What reaches far outside the view is cut, so that it fits an int. */
static GdkRectangle
locate (Painter *painter, LoamItem *item)
{
  const double far = 1 << 20;
  LoamRect seen = loam_camera_to_view (painter->camera, &item->rect);
  double x = MAX (seen.x, -far), y = MAX (seen.y, -far);
  double width = CLAMP (seen.width - (x - seen.x), 2, 2 * far);
  double height = CLAMP (seen.height - (y - seen.y), 2, 2 * far);
  int scale = painter->scale;

  return (GdkRectangle){ (int) x * scale, (int) y * scale, (int) (width * scale + .5),
                         (int) (height * scale + .5) };
}

static void
paint_title (Painter *painter, LoamItem *item, const GdkRectangle *box)
{
  int margin = (int) (MAX (12 * painter->camera->zoom, 4) * painter->scale);
  GdkRectangle room = inset (box, margin, margin * 3 / 4);
  cairo_surface_t *mask;

  if (box->width < TITLE_MIN_WIDTH * painter->scale || room.height < 12 * painter->scale)
    return;
  mask = get_title_mask (painter, item);
  if (mask)
    loam_raster_stencil (&painter->raster, &room, mask, painter->palette.text);
}

static void
paint_tile (Painter *painter, LoamItem *item, const GdkRectangle *box)
{
  const Palette *palette = &painter->palette;
  LoamCardKind kind = item->card->kind;
  int radius = (int) (CARD_RADIUS * painter->camera->zoom * painter->scale);
  int edge = painter->scale * (item->selected ? 2 : 1);
  GdkRectangle inner = inset (box, edge, edge);

  loam_raster_fill (&painter->raster, box, radius,
                    item->selected ? palette->selection : palette->border[kind]);
  loam_raster_fill (&painter->raster, &inner, MAX (radius - edge, 0), palette->fill[kind]);
  if (!item->is_group)
    paint_title (painter, item, box);
}

/* From afar a group's title matters most, and its header is too low for it. So the title gets a
 * label of a fixed height, over the cards if need be. It has no width if the group is too small. */
static GdkRectangle
locate_group_title (Painter *painter, LoamItem *item, const GdkRectangle *box)
{
  int scale = painter->scale, height = GROUP_TITLE_HEIGHT * scale, edge = 2 * scale;
  int header = (int) (LOAM_GROUP_HEADER * painter->camera->zoom * scale);
  cairo_surface_t *mask =
      box->width >= TITLE_MIN_WIDTH * scale ? get_title_mask (painter, item) : NULL;

  if (!mask)
    return (GdkRectangle){ 0 };
  return (GdkRectangle){ box->x + edge, box->y + (header - height) / 2 + scale,
                         MIN (cairo_image_surface_get_width (mask) + 2 * GROUP_TITLE_MARGIN * scale,
                              box->width - 2 * edge),
                         height };
}

static void
paint_group_title (Painter *painter, LoamItem *item, const GdkRectangle *label)
{
  int spare = label->height - cairo_image_surface_get_height (item->title_mask);
  GdkRectangle room = inset (label, GROUP_TITLE_MARGIN * painter->scale, MAX (spare / 2, 0));

  if (painter->camera->zoom * LOAM_GROUP_HEADER < GROUP_TITLE_HEIGHT + 2)
    loam_raster_fill (&painter->raster, label, GROUP_TITLE_MARGIN * painter->scale,
                      painter->palette.border[LOAM_CARD_GROUP]);
  loam_raster_stencil (&painter->raster, &room, item->title_mask, painter->palette.text);
}

static inline gboolean
crosses (const GdkRectangle *box, const GdkRectangle *band)
{
  return box->y < band->y + band->height && box->y + box->height > band->y;
}

/* After a box for each item come those for the titles of the first ones, which are the groups. */
static void
paint_band (Painter *painter, GtkSnapshot *snapshot, GdkRectangle band, GPtrArray *items,
            const GdkRectangle *boxes, guint n_boxes)
{
  int left = band.width, right = 0;

  for (guint i = 0; i < n_boxes; i++)
    if (crosses (&boxes[i], &band)) {
      left = MIN (left, boxes[i].x);
      right = MAX (right, boxes[i].x + boxes[i].width);
    }
  band.x = MAX (left, 0);
  band.width = MIN (right, band.width) - band.x;
  if (band.width <= 0)
    return;
  loam_raster_init (&painter->raster, &band);
  for (guint i = 0; i < items->len; i++)
    if (crosses (&boxes[i], &band))
      paint_tile (painter, items->pdata[i], &boxes[i]);
  for (guint i = items->len; i < n_boxes; i++)
    if (crosses (&boxes[i], &band))
      paint_group_title (painter, items->pdata[i - items->len], &boxes[i]);
  loam_raster_finish (&painter->raster, snapshot, painter->scale);
}

gboolean
loam_tiles_snapshot (GtkWidget *widget, GtkSnapshot *snapshot, const LoamCamera *camera,
                     GPtrArray *items)
{
  int scale = gtk_widget_get_scale_factor (widget);
  Painter painter = { widget, camera, scale, .lettering_left = LETTERING_MICROSECONDS,
                      .complete = TRUE };
  GdkRectangle band = { 0, 0, gtk_widget_get_width (widget) * scale, BAND_HEIGHT * scale };
  g_autofree GdkRectangle *boxes = g_new (GdkRectangle, 2 * (gsize) items->len);
  guint n_boxes = items->len;

  if (items->len == 0)
    return TRUE;
  palette_init (&painter.palette, widget);
  for (guint i = 0; i < items->len; i++)
    boxes[i] = locate (&painter, items->pdata[i]);
  for (guint i = 0; i < items->len && ((LoamItem *) items->pdata[i])->is_group; i++)
    boxes[n_boxes++] = locate_group_title (&painter, items->pdata[i], &boxes[i]);
  for (; band.y < gtk_widget_get_height (widget) * scale; band.y += band.height)
    paint_band (&painter, snapshot, band, items, boxes, n_boxes);
  return painter.complete;
}
