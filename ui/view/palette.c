#include "view/palette.h"

#include "base/compat.h"
#include "view/label-color.h"

#include <math.h>

static GdkRGBA
unpack (guint32 rgba)
{
  return (GdkRGBA){ (float) (rgba >> 24) / 255, (float) (rgba >> 16 & 255) / 255,
                    (float) (rgba >> 8 & 255) / 255, (float) (rgba & 255) / 255 };
}

static const char *
nearest_hue (guint32 rgba)
{
  static const struct {
    float below; /* In degrees. */
    const char *name;
  } hues[] = { { 16, "view-red" },     { 44, "view-orange" }, { 70, "view-yellow" },
               { 160, "view-green" },  { 195, "view-teal" },  { 255, "view-blue" },
               { 305, "view-purple" }, { 345, "view-pink" } };
  GdkRGBA color = unpack (rgba);
  float hue, saturation, value;

  gtk_rgb_to_hsv (color.red, color.green, color.blue, &hue, &saturation, &value);
  if (color.alpha == 0)
    return NULL;
  if (saturation < 0.1f || value < 0.15f)
    return value < 0.25f || value > 0.95f ? NULL : "view-gray";

  for (guint i = 0; i < G_N_ELEMENTS (hues); i++)
    if (hue * 360 < hues[i].below)
      return hues[i].name;
  return hues[0].name;
}

const char *
loam_palette_class_for (LoamColor color)
{
  static const char *const names[] = { NULL, "view-accent", "view-success", "view-warning",
                                       "view-error" };

  return color.kind == LOAM_COLOR_RGBA ? nearest_hue (color.rgba) : names[color.kind];
}

static gboolean
is_dark (void)
{
  return adw_style_manager_get_dark (adw_style_manager_get_default ());
}

GdkRGBA
loam_palette_ink (GtkWidget *widget, float alpha)
{
  GdkRGBA color;

  loam_compat_get_color (widget, &color);
  if (adw_style_manager_get_high_contrast (adw_style_manager_get_default ()))
    alpha = MIN (1, 1.15f * sqrtf (alpha));
  color.alpha *= alpha;
  return color;
}

GdkRGBA
loam_palette_resolve (GtkWidget *widget, LoamColor color)
{
  static const guint32 themed[][2] = {
    [LOAM_COLOR_ACCENT] = { 0x3584e4ff, 0x62a0eaff },
    [LOAM_COLOR_SUCCESS] = { 0x26a269ff, 0x57e389ff },
    [LOAM_COLOR_WARNING] = { 0xe5a50aff, 0xe5a50aff },
    [LOAM_COLOR_ERROR] = { 0xe01b24ff, 0xf66151ff },
  };

  if (color.kind == LOAM_COLOR_NONE)
    return loam_palette_ink (widget, 1);
  return unpack (color.kind == LOAM_COLOR_RGBA ? color.rgba : themed[color.kind][is_dark ()]);
}

GdkRGBA
loam_palette_series (guint index)
{
  /* They are the colours of badges, in an order that keeps the first few far apart. */
  static const guint places[LOAM_PALETTE_SIZE] = { 0, 3, 2, 1, 5, 4, 6, 7, 8 };

  return unpack (loam_label_color (NULL, places[index % LOAM_PALETTE_SIZE]).rgba);
}
