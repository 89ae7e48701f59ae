#include "view/marker.h"

#include "base/util.h"
#include "loam-query.h"
#include "view/agenda-sheet.h"
#include "view/part.h"
#include "view/pdf-view.h"
#include "view/recycler.h"
#include "view/scroller.h"

#define MARKER_KEY "loam-marker"
/* A scroller gets its scrolled window only after a layout has shown that it needs one. */
#define STILL_FRAMES 3
#define SCROLL_MARGIN 8

struct LoamMarker {
  LoamViewHost *host; /* Weak, like the next. */
  LoamPdfView *pdf;
  LoamMatchPlace *place;
  gboolean has_its_tree;
  guint n_still;
};

/* ---- The text in widgets ---- */

/* Of LoamSpan; NULL for a widget without text. */
static GArray *
find_spans (GtkWidget *widget, GStrv words, char **text)
{
  if (GTK_IS_LABEL (widget))
    *text = g_strdup (gtk_label_get_text (GTK_LABEL (widget)));
  else if (GTK_IS_TEXT (widget) && gtk_text_get_visibility (GTK_TEXT (widget)))
    *text = g_strdup (gtk_editable_get_text (GTK_EDITABLE (widget)));
  else if (GTK_IS_TEXT_VIEW (widget))
    *text = loam_text_view_dup_text (widget);
  return *text ? loam_query_mark (words, *text) : NULL;
}

static graphene_rect_t
locate_in_text_view (GtkTextView *view, int offset)
{
  GtkTextIter iter;
  GdkRectangle at;

  gtk_text_buffer_get_iter_at_offset (gtk_text_view_get_buffer (view), &iter, offset);
  gtk_text_view_get_iter_location (view, &iter, &at);
  gtk_text_view_buffer_to_window_coords (view, GTK_TEXT_WINDOW_WIDGET, at.x, at.y, &at.x, &at.y);
  return GRAPHENE_RECT_INIT (at.x, at.y, 0, at.height);
}

static cairo_region_t *
measure_edited_span (GtkWidget *widget, const char *text, const LoamSpan *span)
{
  graphene_rect_t ends[2], both;

  for (int i = 0; i < 2; i++) {
    int offset = (int) g_utf8_strlen (text, i == 0 ? span->start : span->end);

    if (GTK_IS_TEXT (widget))
      gtk_text_compute_cursor_extents (GTK_TEXT (widget), offset, &ends[i], NULL);
    else
      ends[i] = locate_in_text_view (GTK_TEXT_VIEW (widget), offset);
  }
  graphene_rect_union (&ends[0], &ends[1], &both);
  return cairo_region_create_rectangle (&(GdkRectangle){
      (int) both.origin.x, (int) both.origin.y, (int) both.size.width, (int) both.size.height });
}

static cairo_region_t *
measure_span (GtkWidget *widget, const char *text, const LoamSpan *span)
{
  int x, y;

  if (!GTK_IS_LABEL (widget))
    return measure_edited_span (widget, text, span);
  gtk_label_get_layout_offsets (GTK_LABEL (widget), &x, &y);
  return gdk_pango_layout_get_clip_region (gtk_label_get_layout (GTK_LABEL (widget)), x, y,
                                           (int[]){ (int) span->start, (int) span->end }, 1);
}

/* ---- Finding the match's widget ---- */

typedef struct {
  const LoamMatchPlace *place;
  guint left;     /* Lists or lines to pass. */
  gboolean opens; /* Tabs and expanders on the way. */
  gboolean has_opened;

  GtkWidget *found; /* A list's widget, a PDF, or the last text or calendar that had a line. */
  int line;         /* In that text. In a calendar, the index of the event. */
} Hunt;

static gboolean
is_tab (GtkWidget *widget)
{
  return loam_part_of (widget) && loam_part_of (widget)->node->kind == LOAM_VIEW_TAB;
}

static gboolean
is_list (GtkWidget *widget)
{
  return loam_part_of (widget) && loam_view_holds (loam_part_of (widget)->node) == LOAM_HOLDS_ROWS;
}

static gboolean
is_agenda (GtkWidget *widget)
{
  return loam_part_of (widget) && loam_part_of (widget)->klass == &loam_agenda_class;
}

static gboolean
hunt_in_text (Hunt *hunt, GtkWidget *widget)
{
  g_autofree char *text = NULL;
  g_autoptr (GArray) spans = find_spans (widget, hunt->place->words, &text);
  int last = -1;

  for (guint i = 0; spans && i < spans->len; i++)
    last = MAX (last, g_array_index (spans, LoamSpan, i).line);
  if (last < 0)
    return FALSE;
  hunt->found = widget;
  hunt->line = MIN ((int) hunt->left, last);
  if (hunt->left <= (guint) last)
    return TRUE;
  hunt->left -= last + 1;
  return FALSE;
}

/* The title of each event is a line, whether it is in sight or not. */
static gboolean
hunt_in_agenda (Hunt *hunt, LoamAgendaSheet *sheet)
{
  for (guint i = 0; i < sheet->events->len; i++) {
    const char *title = loam_agenda_sheet_event (sheet, i)->title;
    g_autoptr (GArray) spans = loam_query_mark (hunt->place->words, title);

    if (spans->len == 0)
      continue;
    hunt->found = GTK_WIDGET (sheet);
    hunt->line = (int) i;
    if (hunt->left == 0)
      return TRUE;
    hunt->left--;
  }
  return FALSE;
}

static gboolean hunt_in (Hunt *hunt, GtkWidget *widget);

/* A closed expander keeps its content out of the tree of widgets. */
static gboolean
hunt_in_expander (Hunt *hunt, GtkExpander *expander)
{
  if (hunt_in (hunt, gtk_expander_get_label_widget (expander)))
    return TRUE;
  if (!hunt_in (hunt, gtk_expander_get_child (expander)))
    return FALSE;
  if (hunt->opens && !gtk_expander_get_expanded (expander)) {
    gtk_expander_set_expanded (expander, TRUE);
    hunt->has_opened = TRUE;
  }
  return TRUE;
}

static gboolean
hunt_in_children (Hunt *hunt, GtkWidget *widget)
{
  LOAM_FOR_EACH_CHILD (child, widget) {
    gboolean is_hidden = !gtk_widget_get_child_visible (child);

    if ((is_hidden && !is_tab (child)) || !hunt_in (hunt, child))
      continue;
    if (hunt->opens && is_hidden) {
      gtk_stack_set_visible_child (GTK_STACK (widget), child);
      hunt->has_opened = TRUE;
    }
    return TRUE;
  }
  return FALSE;
}

/* Answers whether the match is in the widget. */
static gboolean
hunt_in (Hunt *hunt, GtkWidget *widget)
{
  LoamPlaceKind kind = hunt->place->kind;

  if (!widget || !gtk_widget_get_visible (widget))
    return FALSE;
  if (is_list (widget) && kind != LOAM_PLACE_ROW)
    return hunt_in (hunt, loam_part_of (widget)->label); /* A table's titles. */
  if (is_list (widget) || LOAM_IS_PDF_VIEW (widget)) {
    if (is_list (widget) ? hunt->left-- > 0 : kind != LOAM_PLACE_DOCUMENT)
      return FALSE;
    hunt->found = widget;
    return TRUE;
  }
  if (is_agenda (widget))
    return kind != LOAM_PLACE_ROW && hunt_in_agenda (hunt, loam_agenda_get_sheet (widget));
  if (GTK_IS_EXPANDER (widget))
    return hunt_in_expander (hunt, GTK_EXPANDER (widget));
  return (kind != LOAM_PLACE_ROW && hunt_in_text (hunt, widget)) || hunt_in_children (hunt, widget);
}

static Hunt
hunt_for (LoamMarker *marker, gboolean opens)
{
  const LoamMatchPlace *place = marker->place;
  Hunt hunt = { place, place->kind == LOAM_PLACE_ROW ? place->list : place->index, opens };

  if (place->kind != LOAM_PLACE_CARD)
    hunt_in (&hunt, GTK_WIDGET (marker->host));
  return hunt;
}

/* NULL while it has no widget. */
static GtkWidget *
find_row (GtkWidget *list, guint position)
{
  GtkWidget *body = loam_part_of (list)->body, *row = gtk_widget_get_first_child (body);

  if (LOAM_IS_RECYCLER (body))
    return loam_recycler_get_row (LOAM_RECYCLER (body), position);
  for (; row && position > 0; position--)
    row = gtk_widget_get_next_sibling (row);
  return row;
}

/* ---- Going there ---- */

static graphene_rect_t
get_own_bounds (GtkWidget *widget)
{
  return GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget));
}

static gboolean
translate (GtkWidget *from, GtkWidget *to, const graphene_rect_t *bounds, graphene_rect_t *result)
{
  graphene_matrix_t matrix;

  if (!gtk_widget_compute_transform (from, to, &matrix))
    return FALSE;
  graphene_matrix_transform_bounds (&matrix, bounds, result);
  return TRUE;
}

/* Brings what is out of sight to the middle, and answers whether that moved anything. */
static gboolean
scroll_along (GtkAdjustment *adjustment, double start, double length)
{
  double value = gtk_adjustment_get_value (adjustment);
  double room = gtk_adjustment_get_page_size (adjustment);

  if (start >= 0 && start + MIN (length, room - SCROLL_MARGIN) <= room)
    return FALSE;
  gtk_adjustment_set_value (adjustment, value + start - MAX ((room - length) / 2, 0));
  return ABS (gtk_adjustment_get_value (adjustment) - value) >= 1;
}

/* The innermost scrolled window goes first, since it moves the match within the others. Answers
 * whether the match has moved, or is still to. */
static gboolean
scroll_to (GtkWidget *widget, const graphene_rect_t *bounds)
{
  for (GtkWidget *each = widget; each; each = gtk_widget_get_parent (each)) {
    graphene_rect_t seen;

    if (LOAM_IS_SCROLLER (each) && loam_scroller_is_settling (LOAM_SCROLLER (each)))
      return TRUE;
    if (GTK_IS_SCROLLED_WINDOW (each) && translate (widget, each, bounds, &seen)
        && (scroll_along (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (each)),
                          seen.origin.y, seen.size.height)
            || scroll_along (gtk_scrolled_window_get_hadjustment (GTK_SCROLLED_WINDOW (each)),
                             seen.origin.x, seen.size.width)))
      return TRUE;
  }
  return FALSE;
}

static graphene_rect_t
measure_line (GtkWidget *widget, GStrv words, int line)
{
  g_autofree char *text = NULL;
  g_autoptr (GArray) spans = find_spans (widget, words, &text);

  for (guint i = 0; spans && i < spans->len; i++) {
    if (g_array_index (spans, LoamSpan, i).line != line)
      continue;

    cairo_region_t *region = measure_span (widget, text, &g_array_index (spans, LoamSpan, i));
    GdkRectangle box;

    cairo_region_get_extents (region, &box);
    cairo_region_destroy (region);
    return GRAPHENE_RECT_INIT (box.x, box.y, box.width, box.height);
  }
  return get_own_bounds (widget);
}

/* Answers the match's widget, or NULL while that is still to come. */
static GtkWidget *
approach (LoamMarker *marker)
{
  const LoamMatchPlace *place = marker->place;
  Hunt hunt = hunt_for (marker, TRUE);
  LoamPart *list = hunt.found && is_list (hunt.found) ? loam_part_of (hunt.found) : NULL;

  if (hunt.has_opened)
    return NULL;
  if (LOAM_IS_PDF_VIEW (hunt.found)
      && g_set_weak_pointer (&marker->pdf, LOAM_PDF_VIEW (hunt.found)))
    loam_pdf_view_seek (marker->pdf, place->words, place->index);
  if (LOAM_IS_AGENDA_SHEET (hunt.found))
    return loam_agenda_sheet_seek (LOAM_AGENDA_SHEET (hunt.found), hunt.line);
  if (!list || place->index >= list->node->rows.total)
    return hunt.found ? hunt.found : GTK_WIDGET (marker->host);
  if (LOAM_IS_RECYCLER (list->body) && !find_row (hunt.found, place->index))
    loam_recycler_scroll_to (LOAM_RECYCLER (list->body), place->index);
  return find_row (hunt.found, place->index);
}

LoamMarkerProgress
loam_marker_advance (LoamMarker *marker, GtkWidget **widget, graphene_rect_t *bounds)
{
  LoamView *tree = marker->host ? loam_view_host_get_tree (marker->host) : NULL;

  marker->has_its_tree |= !marker->place->view || loam_view_equal (tree, marker->place->view);
  *widget = tree && marker->has_its_tree ? approach (marker) : NULL;
  if (*widget) {
    *bounds = measure_line (*widget, marker->place->words, hunt_for (marker, FALSE).line);
    gtk_widget_queue_draw (GTK_WIDGET (marker->host));
  }
  marker->n_still = !*widget || scroll_to (*widget, bounds) ? 0 : marker->n_still + 1;
  return marker->n_still >= STILL_FRAMES ? LOAM_MARKER_ARRIVED : LOAM_MARKER_WAITS;
}

/* ---- Drawing ---- */

static const GdkRGBA yellow = { 0.96f, 0.83f, 0.18f, 0.3f };
static const GdkRGBA orange = { 1, 0.47f, 0, 0.2f };

static void
snapshot_outline (GtkSnapshot *snapshot, const GskRoundedRect *shape)
{
  GdkRGBA solid = { orange.red, orange.green, orange.blue, 1 };

  gtk_snapshot_append_border (snapshot, shape, (float[]){ 2, 2, 2, 2 },
                              (GdkRGBA[]){ solid, solid, solid, solid });
}

/* The current one has an outline too, so that it does not depend on telling colours apart. */
void
loam_snapshot_mark (GtkSnapshot *snapshot, const graphene_rect_t *bounds, gboolean is_current)
{
  GskRoundedRect shape;

  gsk_rounded_rect_init_from_rect (&shape, bounds, 3);
  graphene_rect_inset (&shape.bounds, is_current ? -2 : -1, is_current ? -1 : 0);
  gtk_snapshot_push_rounded_clip (snapshot, &shape);
  gtk_snapshot_append_color (snapshot, is_current ? &orange : &yellow, &shape.bounds);
  gtk_snapshot_pop (snapshot);
  if (is_current)
    snapshot_outline (snapshot, &shape);
}

typedef struct {
  GtkSnapshot *snapshot;
  GtkWidget *host;
  GStrv words;
  GtkWidget *current; /* A row, a text, or the button that stands for an event. */
  int line;
} Painter;

static void
paint_text (Painter *painter, GtkWidget *widget, const graphene_rect_t *clip)
{
  g_autofree char *text = NULL;
  g_autoptr (GArray) spans = find_spans (widget, painter->words, &text);

  for (guint i = 0; spans && i < spans->len; i++) {
    const LoamSpan *span = &g_array_index (spans, LoamSpan, i);
    cairo_region_t *region = measure_span (widget, text, span);

    for (int piece = 0; piece < cairo_region_num_rectangles (region); piece++) {
      graphene_rect_t bounds;
      GdkRectangle box;

      cairo_region_get_rectangle (region, piece, &box);
      if (translate (widget, painter->host,
                     &GRAPHENE_RECT_INIT (box.x, box.y, box.width, box.height), &bounds)
          && graphene_rect_intersection (&bounds, clip, &bounds))
        loam_snapshot_mark (painter->snapshot, &bounds,
                            widget == painter->current && span->line == painter->line);
    }
    cairo_region_destroy (region);
  }
}

static void
paint_row (Painter *painter, const graphene_rect_t *bounds, const graphene_rect_t *clip)
{
  GskRoundedRect shape;

  gsk_rounded_rect_init_from_rect (&shape, bounds, 6);
  gtk_snapshot_push_clip (painter->snapshot, clip);
  snapshot_outline (painter->snapshot, &shape);
  gtk_snapshot_pop (painter->snapshot);
}

static void
paint (Painter *painter, GtkWidget *widget, graphene_rect_t clip)
{
  graphene_rect_t bounds, seen;

  if (!gtk_widget_get_mapped (widget) || GTK_IS_NATIVE (widget) || LOAM_IS_PDF_VIEW (widget)
      || !gtk_widget_compute_bounds (widget, painter->host, &bounds)
      || !graphene_rect_intersection (&bounds, &clip, &seen))
    return;
  if (gtk_widget_get_overflow (widget) == GTK_OVERFLOW_HIDDEN || GTK_IS_SCROLLED_WINDOW (widget))
    clip = seen;
  paint_text (painter, widget, &clip);
  LOAM_FOR_EACH_CHILD (child, widget) {
    paint (painter, child, clip);
  }
  if (widget == painter->current
      && (GTK_IS_BUTTON (widget)
          || (loam_part_of (widget) && loam_part_of (widget)->node->kind == LOAM_VIEW_ITEM)))
    paint_row (painter, &bounds, &clip);
}

void
loam_marker_snapshot (LoamViewHost *host, GtkSnapshot *snapshot)
{
  LoamMarker *marker = g_object_get_data (G_OBJECT (host), MARKER_KEY);

  if (!marker)
    return;

  Hunt hunt = hunt_for (marker, FALSE);
  Painter painter = { snapshot, GTK_WIDGET (host), marker->place->words, hunt.found, hunt.line };

  if (hunt.found && is_list (hunt.found))
    painter.current = find_row (hunt.found, marker->place->index);
  if (LOAM_IS_AGENDA_SHEET (hunt.found)
      && LOAM_AGENDA_SHEET (hunt.found)->current == (guint) hunt.line)
    painter.current = LOAM_AGENDA_SHEET (hunt.found)->marker;
  paint (&painter, painter.host, get_own_bounds (painter.host));
}

LoamMarker *
loam_marker_new (LoamViewHost *host, LoamMatchPlace *place)
{
  LoamMarker *marker = g_new0 (LoamMarker, 1);

  marker->place = place;
  g_set_weak_pointer (&marker->host, host);
  g_object_set_data (G_OBJECT (host), MARKER_KEY, marker);
  return marker;
}

void
loam_marker_free (LoamMarker *marker)
{
  if (marker->pdf && !loam_widget_is_gone (marker->pdf))
    loam_pdf_view_seek (marker->pdf, NULL, 0);
  if (marker->host) {
    g_object_set_data (G_OBJECT (marker->host), MARKER_KEY, NULL);
    gtk_widget_queue_draw (GTK_WIDGET (marker->host));
  }
  g_clear_weak_pointer (&marker->pdf);
  g_clear_weak_pointer (&marker->host);
  loam_match_place_free (marker->place);
  g_free (marker);
}
