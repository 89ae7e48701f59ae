#include "canvas/titles.h"

#include <math.h>

#include "base/kinds.h"
#include "canvas/vacancy.h"

#define LETTERING_MICROSECONDS 600

/* These are in logical pixels. */
#define MIN_TILE_WIDTH 19 /* A narrower one is a speck, and has no title. */
#define MIN_CUT_WIDTH 20  /* Less of a title would be a letter or two. */
#define WORD_WIDTH 48     /* Room for a usual word. */
#define TAB_PADDING 4

/* In canvas units, as in the style sheet. */
#define CARD_HEADER 37
#define CARD_PADDING 12

/* The sizes of titles as fractions of the font, each with the least zoom at which a card has it. */
static const struct {
  double size, zoom;
} sizes[] = { { .83, .36 }, { .72, .22 }, { .62, 0 } };

#define SMALLEST ((int) G_N_ELEMENTS (sizes) - 1)

typedef struct {
  GtkWidget *widget;
  double zoom;
  int scale;
  int usual_size; /* This and other sizes are indexes of the table above. */
  int line_heights[G_N_ELEMENTS (sizes)];
  LoamVacancy *vacancy;
  gint64 time_left;
  gboolean complete;
} Placer;

/* ---- Lettering ---- */

/* Answers NULL, or the lettering at another size, if this frame has no time left. */
static LoamLettering *
letter (Placer *placer, LoamItem *item, int size)
{
  LoamLettering *old = item->lettering;
  gint64 start;

  if (old && old->size == sizes[size].size)
    return old;
  if (placer->time_left <= 0) {
    placer->complete = FALSE;
    return old;
  }
  start = g_get_monotonic_time ();
  item->lettering =
      loam_lettering_new (placer->widget, loam_card_get_shown_title (item->card), sizes[size].size);
  /* Widths are not quite proportional to sizes. A size that was chosen by a length that changes
   * with the choice could go back and forth for ever. */
  if (old)
    item->lettering->length = old->length;
  g_clear_pointer (&old, loam_lettering_free);
  placer->time_left -= g_get_monotonic_time () - start;
  return item->lettering;
}

static gboolean
is_cut (const LoamTitle *title)
{
  for (int i = 0; i < title->n_lines; i++)
    if (title->lines[i].width > title->line.width)
      return TRUE;
  return FALSE;
}

/* ---- Groups ---- */

/* In the header, or standing on its lower edge and so out of the group's top, like a folder's tab.
 */
static gboolean
find_room_above (Placer *placer, const GdkRectangle *box, GdkRectangle *room)
{
  int header = (int) (LOAM_GROUP_HEADER * placer->zoom * placer->scale);
  int spare = header - room->height;

  room->x = box->x;
  room->y = box->y + (spare > 0 ? spare / 2 : spare - 1);
  room->width = box->width;
  room->width = loam_vacancy_measure (placer->vacancy, room);
  return room->width >= MIN (box->width, WORD_WIDTH * placer->scale);
}

static gboolean
find_room_beside (Placer *placer, const LoamTile *tile, int size, gboolean left, GdkRectangle *room)
{
  const GdkRectangle *box = &tile->box;
  int least = WORD_WIDTH * placer->scale;
  LoamLettering *lettering = tile->item->lettering;

  *room =
      (GdkRectangle){ left ? box->x - least : box->x + box->width, box->y, least, room->height };
  if (!loam_vacancy_has_room (placer->vacancy, room)
      || (!lettering && !(lettering = letter (placer, tile->item, size))))
    return FALSE;
  room->width = MIN ((int) (lettering->length * sizes[size].size) + 3 * TAB_PADDING * placer->scale,
                     LOAM_TITLE_REACH_ACROSS * placer->scale);
  room->x = left ? box->x - room->width : room->x;
  return loam_vacancy_has_room (placer->vacancy, room);
}

/* Answers the size of title that the room is for, or -1. */
static int
find_group_room (Placer *placer, const LoamTile *tile, GdkRectangle *room)
{
  int largest = MAX (placer->usual_size - 1, 0);

  for (int size = largest; size <= SMALLEST; size++) {
    room->height = placer->line_heights[size];
    if (find_room_above (placer, &tile->box, room))
      return size;
  }
  room->height = placer->line_heights[largest];
  return find_room_beside (placer, tile, largest, TRUE, room)
                 || find_room_beside (placer, tile, largest, FALSE, room)
             ? largest
             : -1;
}

static gboolean
place_group_title (Placer *placer, const LoamTile *tile, LoamTitle *title)
{
  int padding = (int) (MAX (LOAM_GROUP_PADDING * placer->zoom, TAB_PADDING) * placer->scale);
  GdkRectangle room;
  int size = find_group_room (placer, tile, &room);
  LoamLettering *lettering = size < 0 ? NULL : letter (placer, tile->item, size);

  if (!lettering)
    return FALSE;
  room.width = MIN (room.width, lettering->mask.width + 2 * padding);
  title->plate = room;
  title->line = (GdkRectangle){ room.x + padding, room.y, room.width - 2 * padding, room.height };
  title->n_lines = loam_lettering_wrap (lettering, title->line.width, title->lines, 1);
  loam_vacancy_take (placer->vacancy, &room);
  return title->n_lines > 0;
}

/* Once every group has its place, a title that is cut takes what is still free after it. */
static void
finish_group_title (Placer *placer, LoamTile *tile)
{
  LoamTitle *title = tile->title;
  GdkRectangle more = { title->plate.x + title->plate.width, title->plate.y,
                        MIN (title->lines[0].width - title->line.width,
                             LOAM_TITLE_REACH_ACROSS * placer->scale),
                        title->plate.height };

  more.width = loam_vacancy_measure (placer->vacancy, &more);
  loam_vacancy_take (placer->vacancy, &more);
  title->plate.width += more.width;
  title->line.width += more.width;
  if (is_cut (title) && title->line.width < MIN_CUT_WIDTH * placer->scale)
    tile->title = NULL;
  else if (title->plate.y > tile->box.y
           && title->plate.x + title->plate.width <= tile->box.x + tile->box.width)
    title->plate.width = 0;
}

/* ---- Cards ---- */

/* A title that does not fit is made one size smaller, and one that is too high as small as need be.
 */
static int
choose_card_size (Placer *placer, const LoamTile *tile, int width)
{
  int size = placer->usual_size;

  if (size < SMALLEST && tile->item->lettering->length * sizes[size].size > width)
    size++;
  while (size < SMALLEST && placer->line_heights[size] > tile->box.height)
    size++;
  return size;
}

/* Takes the rows just above and below a plate, if both are free. */
static gboolean
take_margins (Placer *placer, const GdkRectangle *plate, int up, int down)
{
  GdkRectangle above = { plate->x, plate->y - up, plate->width, up };
  GdkRectangle below = { plate->x, plate->y + plate->height, plate->width, down };

  if (!loam_vacancy_has_room (placer->vacancy, &above)
      || !loam_vacancy_has_room (placer->vacancy, &below))
    return FALSE;
  loam_vacancy_take (placer->vacancy, &above);
  loam_vacancy_take (placer->vacancy, &below);
  return TRUE;
}

/* A card that is lower than its title has it across its middle, on a higher plate if no neighbour
 * is in the way. The ink alone needs less, since the top and the bottom of a line have hardly any.
 */
static gboolean
straddle (Placer *placer, LoamTitle *title)
{
  int over = (title->line.height - title->plate.height + 1) / 2;
  const int ups[] = { over, 0, 2 * over };

  if (over <= 0)
    return TRUE;
  for (guint i = 0; i < G_N_ELEMENTS (ups); i++)
    if (take_margins (placer, &title->plate, ups[i], 2 * over - ups[i])) {
      title->plate.y -= ups[i];
      title->plate.height += 2 * over;
      title->line.y += over - ups[i];
      title->shift_x = 0;
      return TRUE;
    }
  over -= 2 * placer->scale;
  return take_margins (placer, &title->plate, over, over);
}

/* Runs the title on past the card's side, in one line, as far as there is room. That is worth it if
 * the whole title then shows, or if the card alone shows little of it. */
static void
overhang (Placer *placer, const LoamTile *tile, LoamTitle *title)
{
  const LoamLettering *lettering = tile->item->lettering;
  int missing = lettering->mask.width - title->line.width, gap = 2 * placer->scale;
  int most = MIN (2 * tile->box.width, WORD_WIDTH * placer->scale);
  GdkRectangle more = { tile->box.x + tile->box.width, title->line.y, MIN (missing, most) + gap,
                        title->line.height };

  more.width = loam_vacancy_measure (placer->vacancy, &more) - gap;
  if (more.width < missing && (more.width < 2 * gap || title->line.width > most * 3 / 4))
    return;
  title->line.width += more.width;
  title->plate.width += more.width;
  title->n_lines = loam_lettering_wrap (lettering, title->line.width, title->lines, 1);
}

/* The plate hides the header in the picture. A strip of picture lower than a line is no use. */
static void
fit_plate (Placer *placer, const GdkRectangle *box, LoamTitle *title)
{
  int text = title->n_lines * title->line.height;
  int header = (int) ceil (CARD_HEADER * placer->zoom * placer->scale);
  int height = MAX (text + placer->scale, header);

  title->plate.height = box->height - height < title->line.height / 2 ? box->height : height;
  title->line.y = box->y + (title->plate.height - text + 1) / 2;
  title->shift_y = height - header;
}

/* A fact is one line, with its value after its name. */
static void
make_room_for_value (Placer *placer, const LoamTile *tile, LoamTitle *title)
{
  const LoamLettering *lettering = tile->item->lettering;

  title->plate.height = tile->box.height;
  if (!lettering->is_rtl && gtk_widget_get_direction (placer->widget) != GTK_TEXT_DIR_RTL)
    title->shift_x =
        MAX (title->line.x - tile->box.x + lettering->mask.width
                 - (int) ((CARD_PADDING * placer->scale + lettering->length) * placer->zoom),
             1);
}

static gboolean
place_card_title (Placer *placer, const LoamTile *tile, LoamTitle *title)
{
  const GdkRectangle *box = &tile->box;
  int padding = (int) (MAX (CARD_PADDING * placer->zoom, 2) * placer->scale), size, max_lines;

  if (!tile->item->lettering && !letter (placer, tile->item, placer->usual_size))
    return FALSE;
  size = choose_card_size (placer, tile, box->width - 2 * padding);
  *title = (LoamTitle){ .plate = *box };
  title->line = (GdkRectangle){ box->x + padding, box->y, box->width - 2 * padding,
                                placer->line_heights[size] };
  /* At least a third of the card is left for its picture. */
  max_lines = tile->kind == LOAM_CARD_FACT
                  ? 1
                  : CLAMP (box->height * 2 / 3 / title->line.height, 1, LOAM_TITLE_MAX_LINES);
  title->n_lines = loam_lettering_wrap (letter (placer, tile->item, size), title->line.width,
                                        title->lines, max_lines);
  fit_plate (placer, box, title);
  if (is_cut (title)) {
    overhang (placer, tile, title);
    fit_plate (placer, box, title);
  }
  if (tile->kind == LOAM_CARD_FACT)
    make_room_for_value (placer, tile, title);
  if ((is_cut (title) && title->line.width < MIN_CUT_WIDTH * placer->scale)
      || !straddle (placer, title))
    return FALSE;
  if (title->plate.width > box->width)
    loam_vacancy_take (placer->vacancy, &title->plate);
  return TRUE;
}

/* ---- All together ---- */

static void
choose_sizes (Placer *placer)
{
  const PangoFontDescription *font =
      pango_context_get_font_description (gtk_widget_get_pango_context (placer->widget));
  double em = pango_units_to_double (pango_font_description_get_size (font))
              * (pango_font_description_get_size_is_absolute (font) ? 1 : 96. / 72);

  for (int size = 0; size <= SMALLEST; size++)
    placer->line_heights[size] = (int) round (1.2 * em * sizes[size].size) * placer->scale;
  while (placer->zoom < sizes[placer->usual_size].zoom)
    placer->usual_size++;
}

static LoamVacancy *
map_cards (GtkWidget *widget, const LoamTile *tiles, guint n_tiles)
{
  int scale = gtk_widget_get_scale_factor (widget);
  int across = LOAM_TITLE_REACH_ACROSS * scale, up = LOAM_TITLE_REACH_UP * scale;
  LoamVacancy *vacancy = loam_vacancy_new (
      &(GdkRectangle){ -across, -up, gtk_widget_get_width (widget) * scale + 2 * across,
                       gtk_widget_get_height (widget) * scale + 2 * up });

  for (guint i = 0; i < n_tiles; i++)
    if (tiles[i].kind != LOAM_CARD_GROUP)
      loam_vacancy_take (vacancy, &tiles[i].box);
  return vacancy;
}

static gboolean
may_have_title (const Placer *placer, const LoamTile *tile)
{
  return tile->box.width >= MIN_TILE_WIDTH * placer->scale;
}

LoamTitle *
loam_titles_place (GtkWidget *widget, double zoom, LoamTile *tiles, guint n_tiles,
                   gboolean *complete)
{
  Placer placer = { widget, zoom, gtk_widget_get_scale_factor (widget),
                    .time_left = LETTERING_MICROSECONDS, .complete = TRUE };
  guint count = 0, n_groups = 0;
  LoamTitle *titles, *next;

  for (guint i = 0; i < n_tiles; i++)
    count += may_have_title (&placer, &tiles[i]);
  if (count == 0)
    return NULL;
  next = titles = g_new (LoamTitle, count);
  choose_sizes (&placer);
  placer.vacancy = map_cards (widget, tiles, n_tiles);
  for (LoamTile *tile = tiles; n_groups < n_tiles && tile->item->is_group; tile++, n_groups++)
    if (may_have_title (&placer, tile) && place_group_title (&placer, tile, next))
      tile->title = next++;
  for (guint i = 0; i < n_groups; i++)
    if (tiles[i].title)
      finish_group_title (&placer, &tiles[i]);
  for (guint i = n_groups; i < n_tiles; i++)
    if (may_have_title (&placer, &tiles[i]) && place_card_title (&placer, &tiles[i], next))
      tiles[i].title = next++;
  loam_vacancy_free (placer.vacancy);
  *complete &= placer.complete;
  return titles;
}
