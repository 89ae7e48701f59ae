#include "canvas/arrow-tags.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/util.h"

#define SENTENCE "loam-sentence"

#define CLEARANCE 3
#define OVERLAP 8 /* Of a tag that is beside its line, so that it still touches it. */

GtkWidget *
loam_arrow_tag_new (void)
{
  g_autoptr (GtkBuilder) builder = loam_builder_new ("/canvas/arrow-tag.ui");

  return loam_builder_take_root (builder);
}

static void
update_sentence (LoamArrowPath *path, LoamBoard *board)
{
  const char *from = loam_board_lookup (board, path->arrow.from)->card->title;
  const char *to = loam_board_lookup (board, path->arrow.to)->card->title;
  g_autofree char *sentence =
      *path->arrow.label != '\0'
          ? g_strdup_printf (_ ("Arrow from “%s” to “%s”: %s"), from, to, path->arrow.label)
          : g_strdup_printf (_ ("Arrow from “%s” to “%s”"), from, to);

  if (g_strcmp0 (sentence, g_object_get_data (G_OBJECT (path->tag), SENTENCE)) == 0)
    return;
  loam_widget_set_tooltip_and_label (path->tag, sentence);
  g_object_set_data_full (G_OBJECT (path->tag), SENTENCE, g_steal_pointer (&sentence), g_free);
}

void
loam_arrow_tag_update (LoamArrowPath *path, LoamBoard *board, gboolean is_selected)
{
  GtkLabel *label = GTK_LABEL (gtk_button_get_child (GTK_BUTTON (path->tag)));
  gboolean is_blank = *path->arrow.label == '\0';
  const char *text = is_blank && is_selected ? _ ("Add a Label") : path->arrow.label;
  int width, height;

  if (!g_str_equal (text, gtk_label_get_text (label)))
    gtk_label_set_text (label, text);
  loam_widget_set_css_class (path->tag, "blank", is_blank);
  loam_widget_set_css_class (path->tag, "selected", is_selected);
  gtk_widget_set_can_target (path->tag, *text != '\0');
  update_sentence (path, board);

  gtk_widget_measure (path->tag, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &width, NULL, NULL);
  gtk_widget_measure (path->tag, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);
  /* The line makes room for a label, but stays still for the offer of one. */
  if (!is_blank && (width != path->tag_box.width || height != path->tag_box.height))
    path->is_routed = FALSE;
  path->tag_box.width = width;
  path->tag_box.height = height;
}

/* ---- Placing ---- */

static gboolean
is_clear_of (GArray *boxes, const LoamRect *box)
{
  LoamRect reach = loam_rect_grow (box, CLEARANCE);

  for (guint i = 0; i < boxes->len; i++)
    if (loam_rect_intersects (&g_array_index (boxes, LoamRect, i), &reach))
      return FALSE;
  return TRUE;
}

static gboolean
try_along (LoamRect *box, const LoamCurve *curve, LoamPoint side, LoamRouter *router,
           gboolean may_cover_cards)
{
  static const double fractions[] = { .5, .42, .58, .34, .66, .26, .74, .18, .82, .1, .9 };

  for (gsize i = 0; i < G_N_ELEMENTS (fractions); i++) {
    LoamPoint point = loam_curve_get_point (curve, fractions[i]);

    box->x = round (point.x - box->width / 2 + side.x * (box->width / 2 - OVERLAP));
    box->y = round (point.y - box->height / 2 + side.y * box->height / 2);
    if (loam_rect_contains (&router->view, (LoamPoint){ box->x, box->y })
        && loam_rect_contains (&router->view,
                               (LoamPoint){ box->x + box->width, box->y + box->height })
        && is_clear_of (router->reserved, box)
        && (may_cover_cards || is_clear_of (router->cards, box)))
      return TRUE;
  }
  return FALSE;
}

gboolean
loam_arrow_tag_place (LoamArrowPath *path, const LoamCamera *camera, LoamRouter *router,
                      gboolean may_cover_cards)
{
  static const LoamPoint sides[] = { { 0, 0 }, { 1, 0 }, { -1, 0 }, { 0, -1 }, { 0, 1 } };
  LoamCurve curve = loam_arrow_path_to_view (path, camera);

  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    if (try_along (&path->tag_box, &curve, sides[i], router, FALSE))
      return TRUE;
  return may_cover_cards && try_along (&path->tag_box, &curve, sides[0], router, TRUE);
}
