/* Colours a part. Words must be legible in light and dark, so they take the nearest of GNOME's
 * hues. Whatever could be the key to a drawing or a chart takes the very colour that those use: an
 * icon, a bar, a mark such as ● before words, and the ground of a badge, a button or a panel. */

#include "base/compat.h"
#include "base/util.h"
#include "view/label-color.h"
#include "view/palette.h"
#include "view/part.h"

#include <string.h>

#define FAINT 0x8000

/* Where the card gives no colour, the words may. The value of an option's badge is its place among
 * the options, from 1, and text has a value if it is a table's cell that was worked out. */
static LoamColor
color_of (const LoamView *node)
{
  if (node->color.kind != LOAM_COLOR_NONE || !node->text)
    return node->color;
  if (node->kind == LOAM_VIEW_BADGE)
    return node->value >= 1 ? loam_label_color (node->text, (guint) MIN (node->value, G_MAXINT) - 1)
                            : loam_label_meant_color (node->text);
  if (node->kind == LOAM_VIEW_TEXT && node->value > 0 && loam_label_is_late (node->text))
    return (LoamColor){ LOAM_COLOR_ERROR, 0 };
  return node->color;
}

/* The theme's other colours are the same in words and in drawings, but its warning is not. */
static gboolean
has_exact_color (const LoamPart *part)
{
  LoamColorKind kind = color_of (part->node).kind;

  return part->color_class && (kind == LOAM_COLOR_RGBA || kind == LOAM_COLOR_WARNING);
}

static gboolean
is_yellow (const LoamPart *part)
{
  return g_strcmp0 (part->color_class, "view-yellow") == 0;
}

static char *
print_ground (GdkRGBA color, float alpha)
{
  g_autofree char *css = NULL;

  color.alpha *= alpha;
  css = gdk_rgba_to_string (&color);
  return g_strdup_printf ("background-color: %s;", css);
}

static char *
print_style (const LoamPart *part)
{
  GdkRGBA color = loam_palette_resolve (part->widget, color_of (part->node));
  g_autofree char *css = gdk_rgba_to_string (&color);
  float strength = is_yellow (part) ? 2 : 1;

  switch (part->node->kind) {
  case LOAM_VIEW_ICON:
  case LOAM_VIEW_PROGRESS:
    return g_strdup_printf ("color: %s;", css);
  case LOAM_VIEW_BADGE:
    return print_ground (color, 0.2f * strength);
  case LOAM_VIEW_PANEL:
    return print_ground (color, part->node->n_children == 0 ? 1 : 0.16f * strength);
  case LOAM_VIEW_BUTTON:
    return loam_part_has (part, LOAM_VIEW_FLAT | LOAM_VIEW_SUGGESTED | LOAM_VIEW_DESTRUCTIVE)
               ? NULL
               : print_ground (color, 0.22f * strength);
  default:
    return NULL;
  }
}

void
loam_part_update_color (LoamPart *part, const LoamView *old)
{
  const LoamView *node = part->node;
  LoamColor color = color_of (node), old_color = old ? color_of (old) : color;
  const char *name = loam_palette_class_for (color);
  g_autofree char *style = NULL;

  if (old ? old_color.kind == color.kind && old_color.rgba == color.rgba
                && old->flags == node->flags && !old->n_children == !node->n_children
          : !name)
    return;

  if (part->color_class)
    gtk_widget_remove_css_class (part->widget, part->color_class);
  if (name)
    gtk_widget_add_css_class (part->widget, name);
  loam_widget_set_css_class (part->widget, "view-colored", name != NULL);
  part->color_class = name;
  style = has_exact_color (part) ? print_style (part) : NULL;
  loam_compat_set_style (part->widget, style);
}

/* The bytes of the symbols that a text begins with, such as ● or ★★★, and the spaces among them. */
static guint
measure_mark (const char *text)
{
  const char *p = text;

  while (*p == ' ' || g_str_has_prefix (p, "\u200E") || g_str_has_prefix (p, "•")
         || (*p && g_unichar_type (g_utf8_get_char (p)) == G_UNICODE_OTHER_SYMBOL))
    p = g_utf8_next_char (p);
  return (guint) (p - text);
}

static void
add_attribute (PangoAttrList *list, PangoAttribute *attribute, guint start, guint end)
{
  attribute->start_index = start;
  attribute->end_index = end;
  pango_attr_list_insert (list, attribute);
}

static PangoAttrList *
new_attributes (const LoamPart *part, const char *text)
{
  PangoAttrList *list = pango_attr_list_new ();
  GdkRGBA color = loam_palette_resolve (part->widget, color_of (part->node));
  guint16 red = color.red * 65535, green = color.green * 65535, blue = color.blue * 65535;
  guint mark = measure_mark (text), end = strlen (text);

  if (mark > 0) {
    add_attribute (list, pango_attr_foreground_new (red, green, blue), 0, mark);
    /* The theme's ink is a little transparent, and the mark would be too. */
    add_attribute (list, pango_attr_foreground_alpha_new (color.alpha * 65535), 0, mark);
  } else if (is_yellow (part) && part->node->kind != LOAM_VIEW_BADGE
             && !gtk_widget_has_css_class (part->widget, "view-tile")) {
    add_attribute (list, pango_attr_background_new (red, green, blue), 0, end);
    add_attribute (list, pango_attr_background_alpha_new (0x6000), 0, end);
  }
  return list;
}

/* In a column of figures the units repeat, so they stand back. */
static PangoAttrList *
new_unit_attributes (const char *text)
{
  PangoAttrList *list = NULL;
  const char *digits = strpbrk (text, "0123456789");

  for (const char *p = digits ? strchr (digits, ' ') : NULL; p; p = strchr (p + 1, ' ')) {
    guint start = (guint) (p + 1 - text);

    if (g_ascii_isdigit (p[1]))
      continue;
    list = list ? list : pango_attr_list_new ();
    add_attribute (list, pango_attr_foreground_alpha_new (FAINT), start,
                   start + strcspn (p + 1, " "));
  }
  return list;
}

/* A font's stars are small beside its letters, and the empty ones should not count at a glance. */
static void
add_star_attributes (PangoAttrList *list, const char *text)
{
  const char *empty = strstr (text, "☆");

  add_attribute (list, pango_attr_scale_new (1.25), 0, strlen (text));
  if (empty) {
    add_attribute (list, pango_attr_foreground_new (0x9000, 0x9000, 0x9000), empty - text,
                   strlen (text));
    add_attribute (list, pango_attr_foreground_alpha_new (FAINT), empty - text, strlen (text));
  }
}

gboolean
loam_text_is_stars (const char *text)
{
  return (strstr (text, "★") || strstr (text, "☆")) && text[measure_mark (text)] == '\0';
}

void
loam_part_tint_text (LoamPart *part, const LoamView *old)
{
  GtkWidget *label = part->node->kind == LOAM_VIEW_PROPERTY ? part->body : part->widget;
  gboolean is_cell = part->setting & LOAM_IN_TABLE && part->node->kind == LOAM_VIEW_TEXT;
  g_autoptr (PangoAttrList) attributes = NULL;
  const char *text;

  if (!GTK_IS_LABEL (label))
    return;
  text = gtk_label_get_text (GTK_LABEL (label));
  if (has_exact_color (part))
    attributes = new_attributes (part, text);
  else if (is_cell && loam_part_has (part, LOAM_VIEW_NUMERIC))
    attributes = new_unit_attributes (text);
  if (is_cell && loam_text_is_stars (text)) {
    attributes = attributes ? attributes : pango_attr_list_new ();
    add_star_attributes (attributes, text);
  }
  /* A figure has just been given afresh the attributes of its units, which it keeps. */
  if (part->node->kind == LOAM_VIEW_HERO || part->node->kind == LOAM_VIEW_PROPERTY) {
    if (!attributes)
      return;
    if (gtk_label_get_attributes (GTK_LABEL (label)))
      pango_attr_list_splice (attributes, gtk_label_get_attributes (GTK_LABEL (label)), 0, 0);
  }
  if (attributes
      || (old
          && (is_cell ? gtk_label_get_attributes (GTK_LABEL (label)) != NULL
                      : color_of (old).kind != LOAM_COLOR_NONE)))
    gtk_label_set_attributes (GTK_LABEL (label), attributes);
}
