/* The colours of slices and series. A label has that of its badge in the same card, or the one that
 * it means, and the rest take what is left of the palette. */

#include "view/chart.h"
#include "view/label-color.h"
#include "view/palette.h"
#include "view/part.h"

static const LoamView *
find_badge (const LoamView *node, const char *label)
{
  const LoamView *found = NULL;

  if (node->kind == LOAM_VIEW_BADGE && g_strcmp0 (node->text, label) == 0
      && (node->value >= 1 || node->color.kind != LOAM_COLOR_NONE))
    return node;
  for (guint i = 0; i < node->n_children && !found; i++)
    found = find_badge (node->children[i], label);
  return found;
}

static LoamColor
find_own_color (GtkWidget *widget, const char *label)
{
  const LoamView *root = NULL, *badge;

  for (; widget; widget = gtk_widget_get_parent (widget))
    if (loam_part_of (widget))
      root = loam_part_of (widget)->node;
  badge = root && label ? find_badge (root, label) : NULL;
  if (!badge)
    return loam_label_meant_color (label);
  return badge->color.kind != LOAM_COLOR_NONE
             ? badge->color
             : loam_label_color (label, (guint) MIN (badge->value, G_MAXINT) - 1);
}

static gboolean
is_taken (const GdkRGBA *colors, guint count, GdkRGBA color)
{
  for (guint i = 0; i < count; i++)
    if (gdk_rgba_equal (&colors[i], &color))
      return TRUE;
  return FALSE;
}

void
loam_chart_choose_colors (LoamChart *chart, const char *const *labels, guint count)
{
  GdkRGBA *colors = chart->colors;
  guint next = 0;

  for (guint i = 0; i < count; i++) {
    LoamColor own = find_own_color (chart->widget, labels[i]);

    colors[i] =
        own.kind != LOAM_COLOR_NONE ? loam_palette_resolve (chart->widget, own) : (GdkRGBA){ 0 };
    /* Labels of one colour, such as "Paid" and "Ready", are told apart by its shades. */
    while (colors[i].alpha > 0 && is_taken (colors, i, colors[i]))
      colors[i].alpha *= 0.6f;
  }
  for (guint i = 0; i < count; i++) {
    if (colors[i].alpha > 0)
      continue;
    while (next < LOAM_PALETTE_SIZE && is_taken (colors, count, loam_palette_series (next)))
      next++;
    colors[i] = loam_palette_series (next++);
  }
}
