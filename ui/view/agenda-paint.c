/* Painting a sheet: the shapes and words that every style uses, and the pieces. */

#include "view/agenda-sheet.h"
#include "view/palette.h"

#include <glib/gi18n.h>
#include <math.h>

#define RADIUS 4
#define STRIPE 3
#define PADDING 3

/* ---- Shapes ---- */

GdkRGBA
loam_agenda_ink (LoamAgendaSheet *self, float alpha)
{
  return loam_palette_ink (GTK_WIDGET (self), alpha);
}

static GdkRGBA
faded (GdkRGBA color, float alpha)
{
  color.alpha = alpha;
  return color;
}

GdkRGBA
loam_agenda_accent (LoamAgendaSheet *self, float alpha)
{
  return faded (loam_palette_resolve (GTK_WIDGET (self), (LoamColor){ LOAM_COLOR_ACCENT }), alpha);
}

static GskRoundedRect
rounded (LoamAgendaSheet *self, graphene_rect_t area, double radius)
{
  GskRoundedRect shape;

  area = loam_agenda_sheet_mirror (self, area);
  gsk_rounded_rect_init_from_rect (
      &shape, &area, (float) MAX (MIN (radius, MIN (area.size.width, area.size.height) / 2), 0));
  return shape;
}

void
loam_agenda_fill (LoamAgendaSheet *self, graphene_rect_t area, double radius, GdkRGBA color)
{
  GskRoundedRect shape = rounded (self, area, radius);

  if (radius > 0)
    gtk_snapshot_push_rounded_clip (self->snapshot, &shape);
  gtk_snapshot_append_color (self->snapshot, &color, &shape.bounds);
  if (radius > 0)
    gtk_snapshot_pop (self->snapshot);
}

void
loam_agenda_rule (LoamAgendaSheet *self, graphene_rect_t area)
{
  loam_agenda_fill (self, area, 0, loam_agenda_ink (self, 0.11f));
}

static void
outline (LoamAgendaSheet *self, graphene_rect_t area, GdkRGBA color)
{
  GskRoundedRect shape = rounded (self, area, RADIUS);

  gtk_snapshot_append_border (self->snapshot, &shape, (float[]){ 2, 2, 2, 2 },
                              (GdkRGBA[]){ color, color, color, color });
}

/* ---- Words ---- */

char *
loam_agenda_format (gint64 time, const char *format)
{
  g_autoptr (GDateTime) date = loam_agenda_to_date (time);
  char *text = g_date_time_format (date, format);

  return text ? text : g_date_time_format (date, "%F");
}

char *
loam_agenda_name_month (gint64 time)
{
  /* Translators: a month and its year, as g_date_time_format() takes them. */
  return loam_agenda_format (time, C_ ("calendar title", "%OB %Y")); /* xgettext:no-c-format */
}

char *
loam_agenda_name_months (gint64 first, gint64 last)
{
  g_autofree char *from = loam_agenda_show_time (first, LOAM_SHOW_YEAR);
  g_autofree char *to = loam_agenda_show_time (last, LOAM_SHOW_YEAR);

  return g_str_equal (from, to) ? loam_agenda_name_month (first)
                                : g_strdup_printf (C_ ("times", "%s – %s"), from, to);
}

static void
set_text (LoamAgendaSheet *self, const char *text, double width, LoamTextStyle style)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  gboolean is_right = (gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL)
                      != ((style & LOAM_TEXT_AT_END) != 0);

  if (style & LOAM_TEXT_BOLD)
    pango_attr_list_insert (attributes, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  pango_layout_set_attributes (self->layout, attributes);
  pango_layout_set_text (self->layout, text, -1);
  pango_layout_set_single_paragraph_mode (self->layout, TRUE);
  pango_layout_set_auto_dir (self->layout, FALSE);
  pango_layout_set_ellipsize (self->layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_wrap (self->layout,
                         style & LOAM_TEXT_WRAPPED ? PANGO_WRAP_WORD : PANGO_WRAP_CHAR);
  pango_layout_set_width (self->layout, width < 0 ? -1 : (int) (width * PANGO_SCALE));
  pango_layout_set_height (self->layout, -1);
  pango_layout_set_alignment (self->layout, style & LOAM_TEXT_CENTERED ? PANGO_ALIGN_CENTER
                                            : is_right                 ? PANGO_ALIGN_RIGHT
                                                                       : PANGO_ALIGN_LEFT);
}

double
loam_agenda_text_width (LoamAgendaSheet *self, const char *text)
{
  int width;

  set_text (self, text, -1, 0);
  pango_layout_get_pixel_size (self->layout, &width, NULL);
  return width;
}

double
loam_agenda_write (LoamAgendaSheet *self, const char *text, graphene_rect_t area, GdkRGBA color,
                   LoamTextStyle style)
{
  int width, height;

  if (area.size.width < self->line_height / 2)
    return 0;

  area = loam_agenda_sheet_mirror (self, area);
  set_text (self, text, area.size.width, style);
  if (style & LOAM_TEXT_WRAPPED)
    pango_layout_set_height (self->layout, -MAX ((int) (area.size.height / self->line_height), 1));
  pango_layout_get_pixel_size (self->layout, &width, &height);
  /* A word that is too long is better shortened than broken. */
  if (width > area.size.width + 1 && style & LOAM_TEXT_WRAPPED) {
    set_text (self, text, area.size.width, style & ~LOAM_TEXT_WRAPPED);
    pango_layout_get_pixel_size (self->layout, NULL, &height);
  }
  if (!(style & LOAM_TEXT_WRAPPED))
    area.origin.y += (area.size.height - (float) height) / 2;

  gtk_snapshot_save (self->snapshot);
  gtk_snapshot_translate (self->snapshot,
                          &GRAPHENE_POINT_INIT (roundf (area.origin.x), roundf (area.origin.y)));
  gtk_snapshot_append_layout (self->snapshot, self->layout, &color);
  gtk_snapshot_restore (self->snapshot);
  return height;
}

void
loam_agenda_write_day (LoamAgendaSheet *self, gint64 day, graphene_rect_t area, float alpha)
{
  /* White text needs the darker blue, also on a dark card. */
  static const GdkRGBA disc = { 0.11f, 0.44f, 0.85f, 1 }, white = { 1, 1, 1, 1 };
  g_autofree char *number = loam_agenda_format (day, "%-d");
  gboolean is_today = loam_agenda_floor (loam_agenda_now (), LOAM_DAY) == day;
  double size = self->line_height + 5;

  if (is_today)
    loam_agenda_fill (self,
                      LOAM_RECT (area.origin.x + (area.size.width - size) / 2,
                                 area.origin.y + (area.size.height - size) / 2, size, size),
                      size, disc);
  loam_agenda_write (self, number, area, is_today ? white : loam_agenda_ink (self, alpha),
                     LOAM_TEXT_CENTERED | (is_today ? LOAM_TEXT_BOLD : 0));
}

/* ---- Pieces ---- */

static float
lightness (GdkRGBA color)
{
  return 0.3f * color.red + 0.6f * color.green + 0.1f * color.blue;
}

/* The card's own colour, as near as it can be told from that of its text. */
static GdkRGBA
paper (LoamAgendaSheet *self)
{
  return lightness (loam_agenda_ink (self, 1)) > 0.5f ? (GdkRGBA){ 0.21f, 0.21f, 0.21f, 1 }
                                                      : (GdkRGBA){ 1, 1, 1, 1 };
}

/* A colour that would be lost on the card, like navy on a dark one, is mixed with that of text. */
GdkRGBA
loam_agenda_color_of (LoamAgendaSheet *self, const LoamAgendaEvent *event)
{
  LoamColor wanted = event->color.kind != LOAM_COLOR_NONE ? event->color : self->node->color;
  GdkRGBA color = wanted.kind != LOAM_COLOR_NONE ? loam_palette_resolve (GTK_WIDGET (self), wanted)
                                                 : loam_agenda_accent (self, 1);
  GdkRGBA ink = loam_agenda_ink (self, 1);
  float share = fabsf (lightness (color) - lightness (paper (self))) < 0.2f ? 0.35f : 0;

  return (GdkRGBA){ color.red + (ink.red - color.red) * share,
                    color.green + (ink.green - color.green) * share,
                    color.blue + (ink.blue - color.blue) * share, 1 };
}

static graphene_rect_t
indented (graphene_rect_t area, double before, double after)
{
  return LOAM_RECT (area.origin.x + before, area.origin.y, area.size.width - before - after,
                    area.size.height);
}

static gboolean
is_lit (LoamAgendaSheet *self, const LoamPiece *piece)
{
  return piece->event == self->current || piece->event == self->hovered;
}

/* A tint under the card's own ink can be read whatever the event's colour. Answers what is left for
 * words. */
static graphene_rect_t
paint_tint (LoamAgendaSheet *self, const LoamPiece *piece, GdkRGBA color)
{
  graphene_rect_t area = piece->area;
  GskRoundedRect shape = rounded (self, area, RADIUS);

  gtk_snapshot_push_rounded_clip (self->snapshot, &shape);
  loam_agenda_fill (self, area, 0, paper (self));
  loam_agenda_fill (self, area, 0, faded (color, is_lit (self, piece) ? 0.38f : 0.22f));
  if (piece->has_start || piece->kind == LOAM_PIECE_BLOCK)
    loam_agenda_fill (self, LOAM_RECT (area.origin.x, area.origin.y, STRIPE, area.size.height), 0,
                      color);
  gtk_snapshot_pop (self->snapshot);
  return indented (area, STRIPE + PADDING, 1);
}

/* The time is left out unless the title has room beside it. */
static void
write_line (LoamAgendaSheet *self, const LoamPiece *piece, graphene_rect_t area)
{
  const LoamAgendaEvent *event = loam_agenda_sheet_event (self, piece->event);
  g_autofree char *time = loam_agenda_show_time (event->start, LOAM_SHOW_TIME);
  double width = loam_agenda_text_width (self, time) + 4;

  if (area.size.width < 1.5 * self->line_height)
    return;
  if (!event->is_all_day && piece->has_start && area.size.width - width > 4.5 * self->line_height) {
    loam_agenda_write (self, time, area, loam_agenda_ink (self, 0.65f), 0);
    area = indented (area, width, 0);
  }
  loam_agenda_write (self, event->title, area, loam_agenda_ink (self, 1), 0);
}

static void
paint_line (LoamAgendaSheet *self, const LoamPiece *piece, GdkRGBA color)
{
  graphene_rect_t area = piece->area;

  if (area.size.width < 2.3 * self->line_height) {
    paint_tint (self, piece, color);
    return;
  }
  if (is_lit (self, piece))
    loam_agenda_fill (self, area, RADIUS, faded (color, 0.2f));
  loam_agenda_fill (self,
                    LOAM_RECT (area.origin.x + 2, area.origin.y + area.size.height / 2 - 3, 7, 7),
                    4, color);
  write_line (self, piece, indented (area, 12, 0));
}

/* Where an ellipsis would take all the room, the first letters say more. */
static void
write_initials (LoamAgendaSheet *self, const char *title, graphene_rect_t area)
{
  for (glong count = MIN (g_utf8_strlen (title, -1), 4); count > 0; count--) {
    g_autofree char *start = g_utf8_substring (title, 0, count);

    if (loam_agenda_text_width (self, start) <= area.size.width) {
      loam_agenda_write (self, start, area, loam_agenda_ink (self, 1), 0);
      return;
    }
  }
}

static void
paint_block (LoamAgendaSheet *self, const LoamPiece *piece, GdkRGBA color)
{
  const LoamAgendaEvent *event = loam_agenda_sheet_event (self, piece->event);
  g_autofree char *time = loam_agenda_show_time (event->start, LOAM_SHOW_TIME);
  graphene_rect_t area = paint_tint (self, piece, color);
  double top = MAX (area.origin.y, self->head) + 2, bottom = area.origin.y + area.size.height;

  if (area.size.width < 1.7 * self->line_height && bottom - top >= self->line_height - 2) {
    write_initials (self, event->title,
                    LOAM_RECT (area.origin.x, top - 1, area.size.width, self->line_height));
    return;
  }
  if (area.size.height < 2 * self->line_height + 2) {
    write_line (self, piece, area);
    return;
  }
  if (bottom - top < self->line_height)
    return;
  top += loam_agenda_write (self, event->title,
                            LOAM_RECT (area.origin.x, top, area.size.width, bottom - top),
                            loam_agenda_ink (self, 1), LOAM_TEXT_WRAPPED);
  if (top + self->line_height <= bottom && loam_agenda_text_width (self, time) <= area.size.width)
    loam_agenda_write (self, time,
                       LOAM_RECT (area.origin.x, top, area.size.width, self->line_height),
                       loam_agenda_ink (self, 0.65f), 0);
}

static void
paint_row (LoamAgendaSheet *self, const LoamPiece *piece)
{
  graphene_rect_t area = piece->area;

  if (is_lit (self, piece))
    loam_agenda_fill (self, area, RADIUS,
                      piece->event == self->current ? loam_agenda_accent (self, 0.12f)
                                                    : loam_agenda_ink (self, 0.05f));
  area.size.width = (float) self->gutter;
  loam_agenda_write (self, loam_agenda_sheet_event (self, piece->event)->title,
                     indented (area, 4, 6), loam_agenda_ink (self, 1), 0);
}

/* An event with no length is a milestone, and is drawn as a dot. */
static void
paint_span (LoamAgendaSheet *self, const LoamPiece *piece, GdkRGBA color)
{
  const LoamAgendaEvent *event = loam_agenda_sheet_event (self, piece->event);
  graphene_rect_t area = piece->area;

  if (event->start == event->end) {
    loam_agenda_fill (
        self, LOAM_RECT (area.origin.x - 5, area.origin.y + area.size.height / 2 - 5, 10, 10), 5,
        color);
    return;
  }
  loam_agenda_fill (self, area, RADIUS, color);
  /* A square end says that the bar goes on. */
  if (!piece->has_start)
    loam_agenda_fill (self, indented (area, 0, area.size.width / 2), 0, color);
  if (!piece->has_end)
    loam_agenda_fill (self, indented (area, area.size.width / 2, 0), 0, color);
}

static void
paint_more (LoamAgendaSheet *self, const LoamPiece *piece)
{
  g_autofree char *words =
      /* Translators: how many more events a day has than there is room for. */
      g_strdup_printf (ngettext ("+%u more", "+%u more", piece->n_hidden), piece->n_hidden);
  g_autofree char *number = g_strdup_printf ("+%u", piece->n_hidden);
  graphene_rect_t area = piece->area;
  GdkRGBA ink = loam_agenda_ink (self, 0.7f);

  if (loam_agenda_text_width (self, words) + PADDING <= area.size.width) {
    loam_agenda_write (self, words, indented (area, PADDING, 0), ink, 0);
    return;
  }
  loam_agenda_fill (self, area, RADIUS, loam_agenda_ink (self, 0.07f));
  if (!piece->is_in_head && area.size.height > 2 * self->line_height) {
    area.origin.y = MAX (area.origin.y, MIN ((float) self->head, area.origin.y + area.size.height
                                                                     - (float) self->line_height));
    area.size.height = (float) self->line_height + 4;
  }
  loam_agenda_write (self, loam_agenda_text_width (self, number) <= area.size.width ? number : "+",
                     area, ink, LOAM_TEXT_CENTERED);
}

static void
paint_piece (LoamAgendaSheet *self, const LoamPiece *piece)
{
  GdkRGBA color;

  if (piece->kind == LOAM_PIECE_MORE) {
    paint_more (self, piece);
    return;
  }

  color = loam_agenda_color_of (self, loam_agenda_sheet_event (self, piece->event));
  if (piece->kind == LOAM_PIECE_BAR)
    write_line (self, piece, paint_tint (self, piece, color));
  else if (piece->kind == LOAM_PIECE_LINE)
    paint_line (self, piece, color);
  else if (piece->kind == LOAM_PIECE_BLOCK)
    paint_block (self, piece, color);
  else if (piece->kind == LOAM_PIECE_ROW)
    paint_row (self, piece);
  else
    paint_span (self, piece, color);
  if (self->edit.grip && piece->event == self->current && piece->kind != LOAM_PIECE_ROW)
    outline (self, piece->area, color);
}

static void
paint_region (LoamAgendaSheet *self, gboolean is_head)
{
  graphene_rect_t region =
      is_head ? LOAM_RECT (0, 0, self->width, self->head)
              : LOAM_RECT (0, self->head, self->width, MAX (self->height - self->head, 0));

  gtk_snapshot_push_clip (self->snapshot, &region);
  (is_head ? self->style->paint_head : self->style->paint_body) (self);
  if (!is_head && self->shows_cursor && self->style->cursor_area)
    loam_agenda_fill (self, self->style->cursor_area (self), 0, loam_agenda_accent (self, 0.12f));
  for (guint i = 0; i < self->pieces->len; i++) {
    const LoamPiece *piece = &g_array_index (self->pieces, LoamPiece, i);

    if (piece->is_in_head == is_head && graphene_rect_intersection (&piece->area, &region, NULL))
      paint_piece (self, piece);
  }
  gtk_snapshot_pop (self->snapshot);
}

void
loam_agenda_paint (GtkWidget *widget, GtkSnapshot *snapshot)
{
  LoamAgendaSheet *self = LOAM_AGENDA_SHEET (widget);

  self->snapshot = snapshot;
  paint_region (self, FALSE);
  paint_region (self, TRUE);
  loam_agenda_rule (self, LOAM_RECT (0, self->head - 1, self->width, 1));
  gtk_widget_snapshot_child (widget, self->marker, snapshot);
  self->snapshot = NULL;
}
