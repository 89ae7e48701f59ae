#include "canvas/tiles.h"

#include <adwaita.h>

#include "base/compat.h"
#include "base/kinds.h"
#include "canvas/titles.h"

#define CARD_RADIUS 12
#define TAB_RADIUS 4
/* The view is painted in bands this high, each of which stays in the processor's cache while it is
 * cleared, filled and handed over. */
#define BAND_HEIGHT 48

typedef struct {
  guint32 fill[LOAM_N_CARD_KINDS];
  guint32 border[LOAM_N_CARD_KINDS];
  guint32 tab; /* Behind a group's title. */
  guint32 text;
  guint32 selection;
} Palette;

typedef struct {
  const LoamCamera *camera;
  int scale;
  Palette palette;
  LoamRaster raster;
  GArray *memory; /* Of PaintedBand; may be NULL. */
} Painter;

typedef struct {
  GPtrArray *tiles; /* Those that reach into it. */
  int left, right;
} Band;

typedef struct {
  guint64 digest; /* Of all that its pixels depend on. */
  GskRenderNode *node;
} PaintedBand;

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
  palette->tab = loam_raster_color (contrast ? &group_fill : &group_border);
  /* The style sheet gives the canvas the accent colour as its own. */
  loam_compat_get_color (widget, &accent);
  palette->selection = loam_raster_color (&accent);
  palette->text = loam_raster_color (&text);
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

/* ---- One tile ---- */

static void
paint_lines (Painter *painter, const LoamTile *tile)
{
  GdkRectangle line = tile->title->line;

  for (int i = 0; i < tile->title->n_lines; i++, line.y += line.height)
    loam_lettering_paint (tile->item->lettering, &tile->title->lines[i], &painter->raster, &line,
                          painter->palette.text);
}

static void
paint_group_title (Painter *painter, const LoamTile *tile)
{
  loam_raster_fill (&painter->raster, &tile->title->plate, TAB_RADIUS * painter->scale,
                    painter->palette.tab);
  paint_lines (painter, tile);
}

/* The plate of a card's title has the card's corners, except where the picture goes on below. */
static void
paint_plate (Painter *painter, const LoamTile *tile, int edge, int radius, guint32 color)
{
  const GdkRectangle *plate = &tile->title->plate;
  GdkRectangle inner = inset (plate, edge, edge);
  GdkRectangle foot = { inner.x, plate->y + plate->height - radius - edge,
                        tile->box.width - 2 * edge, radius + edge };

  loam_raster_fill (&painter->raster, &inner, radius, color);
  if (plate->height < tile->box.height)
    loam_raster_fill (&painter->raster, &foot, 0, color);
}

/* Paints the part of the picture that the title leaves, which may be none. */
static void
paint_picture (Painter *painter, const LoamTile *tile, GdkRectangle clip, int radius)
{
  const LoamTitle *title = tile->title;
  GdkRectangle place = tile->box, rest = clip;

  if (title && title->shift_x > 0) {
    place.x += title->shift_x;
    rest.x = title->line.x + title->lines[0].width + painter->scale;
  } else if (title) {
    /* Its upper corners are under the plate. */
    place.y += title->shift_y;
    rest.y = MAX (title->plate.y + title->plate.height - radius, place.y);
  }
  if (gdk_rectangle_intersect (&rest, &clip, &clip)
      && gdk_rectangle_intersect (&place, &clip, &clip))
    loam_raster_stretch (&painter->raster,
                         loam_picture_get_pixels (tile->item->picture, place.width), &place, &clip,
                         radius);
}

static void
paint_tile (Painter *painter, const LoamTile *tile)
{
  LoamItem *item = tile->item;
  const LoamTitle *title = tile->kind == LOAM_CARD_GROUP ? NULL : tile->title;
  guint32 fill = painter->palette.fill[tile->kind];
  guint32 border =
      item->selected ? painter->palette.selection : painter->palette.border[tile->kind];
  int radius = (int) (CARD_RADIUS * painter->camera->zoom * painter->scale);
  int edge = painter->scale * (item->selected ? 2 : 1), inner_radius = MAX (radius - edge, 0);
  GdkRectangle inner = inset (&tile->box, edge, edge);
  gboolean has_picture =
      loam_picture_is_worthwhile (&item->rect, painter->camera->zoom) && item->picture;
  gboolean is_all_plate = title && title->plate.height >= tile->box.height;
  gboolean sticks_out =
      title && (title->plate.width > tile->box.width || title->plate.height > tile->box.height);

  if (sticks_out)
    loam_raster_fill (&painter->raster, &title->plate, radius, border);
  loam_raster_fill_framed (&painter->raster, &tile->box, radius, fill, edge, border);
  if (has_picture && !is_all_plate)
    paint_picture (painter, tile, inner, inner_radius);
  if (!title)
    return;
  if (has_picture || sticks_out)
    paint_plate (painter, tile, edge, inner_radius, fill);
  if (has_picture && title->shift_x > 0)
    paint_picture (painter, tile, inner, inner_radius);
  paint_lines (painter, tile);
}

/* ---- Bands ---- */

static void
add_to_bands (Band *bands, int n_bands, int band_height, LoamTile *tile)
{
  GdkRectangle reach = tile->box;

  if (tile->title) {
    /* Accents and descenders may stand out of a line. */
    GdkRectangle ink = inset (&tile->title->line, 0, -tile->title->line.height / 2);

    gdk_rectangle_union (&reach, &ink, &reach);
    gdk_rectangle_union (&reach, &tile->title->plate, &reach);
  }
  for (int i = MAX (reach.y, 0) / band_height;
       i < n_bands && i * band_height < reach.y + reach.height; i++) {
    g_ptr_array_add (bands[i].tiles, tile);
    bands[i].left = MIN (bands[i].left, reach.x);
    bands[i].right = MAX (bands[i].right, reach.x + reach.width);
  }
}

/* The titles of groups lie over all groups, and under all cards. */
static void
paint_band (Painter *painter, GPtrArray *band)
{
  LoamTile **tiles = (LoamTile **) band->pdata;
  guint n_groups = 0;

  while (n_groups < band->len && tiles[n_groups]->kind == LOAM_CARD_GROUP)
    paint_tile (painter, tiles[n_groups++]);
  for (guint i = 0; i < n_groups; i++)
    if (tiles[i]->title)
      paint_group_title (painter, tiles[i]);
  for (guint i = n_groups; i < band->len; i++)
    paint_tile (painter, tiles[i]);
}

static void
render_band (Painter *painter, GPtrArray *band, const GdkRectangle *area, GtkSnapshot *snapshot)
{
  loam_raster_init (&painter->raster, area);
  paint_band (painter, band);
  loam_raster_finish (&painter->raster, snapshot, painter->scale);
}

/* ---- Bands that have not changed ---- */

/* The data consists of 32-bit numbers. */
static void
digest (guint64 *sum, gconstpointer data, gsize size)
{
  for (gsize i = 0; i < size; i += sizeof (guint32)) {
    guint32 number;

    memcpy (&number, (const char *) data + i, sizeof number);
    *sum = (*sum ^ *sum >> 32 ^ number) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  }
}

static guint64
digest_band (Painter *painter, GPtrArray *band, const GdkRectangle *area)
{
  guint64 sum = 1;

  digest (&sum, painter->camera, sizeof *painter->camera);
  digest (&sum, &painter->palette, sizeof painter->palette);
  digest (&sum, area, sizeof *area);
  for (guint i = 0; i < band->len; i++) {
    const LoamTile *tile = band->pdata[i];
    const LoamTitle *title = tile->title;
    guint state[] = { tile->kind, tile->item->selected,
                      loam_picture_get_serial (tile->item->picture),
                      title ? g_str_hash (tile->item->card->title) : 0 };

    digest (&sum, &tile->box, sizeof tile->box);
    digest (&sum, state, sizeof state);
    if (title)
      digest (&sum, title, offsetof (LoamTitle, lines) + title->n_lines * sizeof (LoamLine));
  }
  return sum;
}

/* With the same node as before, GTK does not even draw that part of the window again. */
static void
recall_band (Painter *painter, GPtrArray *band, const GdkRectangle *area, GtkSnapshot *snapshot)
{
  PaintedBand *last = &g_array_index (painter->memory, PaintedBand, area->y / area->height);
  guint64 sum = digest_band (painter, band, area);

  if (!last->node || last->digest != sum) {
    GtkSnapshot *fresh = gtk_snapshot_new ();

    render_band (painter, band, area, fresh);
    g_clear_pointer (&last->node, gsk_render_node_unref);
    *last = (PaintedBand){ sum, gtk_snapshot_free_to_node (fresh) };
  }
  gtk_snapshot_append_node (snapshot, last->node);
}

static void
painted_band_clear (gpointer band)
{
  g_clear_pointer (&((PaintedBand *) band)->node, gsk_render_node_unref);
}

GArray *
loam_tiles_memory_new (void)
{
  GArray *memory = g_array_new (FALSE, TRUE, sizeof (PaintedBand));

  g_array_set_clear_func (memory, painted_band_clear);
  return memory;
}

/* ---- The view ---- */

static void
paint_bands (Painter *painter, GtkWidget *widget, GtkSnapshot *snapshot, LoamTile *tiles,
             guint n_tiles)
{
  int width = gtk_widget_get_width (widget) * painter->scale, height = BAND_HEIGHT * painter->scale;
  int n_bands = (gtk_widget_get_height (widget) + BAND_HEIGHT - 1) / BAND_HEIGHT;
  g_autofree Band *bands = g_new (Band, n_bands);

  if (painter->memory)
    g_array_set_size (painter->memory, n_bands);
  for (int i = 0; i < n_bands; i++)
    bands[i] = (Band){ g_ptr_array_new (), width, 0 };
  for (guint i = 0; i < n_tiles; i++)
    add_to_bands (bands, n_bands, height, &tiles[i]);
  for (int i = 0; i < n_bands; i++) {
    g_autoptr (GPtrArray) band = bands[i].tiles;
    int left = MAX (bands[i].left, 0), right = MIN (bands[i].right, width);
    GdkRectangle area = { left, i * height, right - left, height };

    if (left < right && painter->memory)
      recall_band (painter, band, &area, snapshot);
    else if (left < right)
      render_band (painter, band, &area, snapshot);
  }
}

LoamRect
loam_tiles_get_reach (const LoamRect *viewport, double zoom)
{
  double across = LOAM_TITLE_REACH_ACROSS / zoom, up = LOAM_TITLE_REACH_UP / zoom;

  return (LoamRect){ viewport->x - across, viewport->y - up, viewport->width + 2 * across,
                     viewport->height + 2 * up };
}

gboolean
loam_tiles_snapshot (GtkWidget *widget, GtkSnapshot *snapshot, const LoamCamera *camera,
                     GPtrArray *items, GArray *memory)
{
  Painter painter = { camera, gtk_widget_get_scale_factor (widget), .memory = memory };
  g_autofree LoamTile *tiles = g_new (LoamTile, items->len);
  g_autofree LoamTitle *titles = NULL;
  gboolean complete = TRUE;

  if (items->len == 0)
    return TRUE;
  palette_init (&painter.palette, widget);
  /* In a loop of its own the processor fetches many cards at once, which matters with thousands. */
  for (guint i = 0; i < items->len; i++)
    tiles[i] = (LoamTile){ items->pdata[i], .kind = ((LoamItem *) items->pdata[i])->card->kind };
  for (guint i = 0; i < items->len; i++)
    tiles[i].box = locate (&painter, tiles[i].item);
  titles = loam_titles_place (widget, camera->zoom, tiles, items->len, &complete);
  paint_bands (&painter, widget, snapshot, tiles, items->len);
  return complete;
}
