#include "base/kinds.h"

#include <adwaita.h>
#include <glib/gi18n.h>

static const struct {
  const char *label;
  const char *tint; /* From GNOME's palette, as in style.css. */
  const char *icon;
} kinds[LOAM_N_CARD_KINDS] = {
  [LOAM_CARD_WIDGET] = { NC_ ("card kind", "Widget"), NULL, "view-grid-symbolic" },
  [LOAM_CARD_FACT] = { NC_ ("card kind", "Fact"), "#f6d32d", "starred-symbolic" },
  [LOAM_CARD_NOTE] = { NC_ ("card kind", "Note"), "#62a0ea", "document-edit-symbolic" },
  [LOAM_CARD_TOOL] = { NC_ ("card kind", "Tool"), "#33d17a", "applications-engineering-symbolic" },
  [LOAM_CARD_AUTOMATION] = { NC_ ("card kind", "Routine"), "#c061cb", "alarm-symbolic" },
  [LOAM_CARD_MESSAGE] = { NC_ ("card kind", "Message"), "#9a9996", "dialog-information-symbolic" },
  [LOAM_CARD_FILE] = { NC_ ("card kind", "File"), "#ffa348", "mail-attachment-symbolic" },
  [LOAM_CARD_GROUP] = { NC_ ("card kind", "Group"), NULL, "folder-symbolic" },
};

const char *
loam_kind_get_label (LoamCardKind kind)
{
  return g_dpgettext2 (NULL, "card kind", kinds[kind].label);
}

const char *
loam_kind_get_icon_name (LoamCardKind kind)
{
  return kinds[kind].icon;
}

const char *
loam_card_get_shown_title (const LoamCard *card)
{
  return g_str_equal (card->title, kinds[card->kind].label) ? loam_kind_get_label (card->kind)
                                                            : card->title;
}

gboolean
loam_kind_get_tint (LoamCardKind kind, GdkRGBA *tint)
{
  return kinds[kind].tint && gdk_rgba_parse (tint, kinds[kind].tint);
}

void
loam_kind_get_group_colors (GdkRGBA *fill, GdkRGBA *border)
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  gboolean dark = adw_style_manager_get_dark (style);

  gdk_rgba_parse (fill, dark ? "#27282d" : "#e4e6ec");
  if (adw_style_manager_get_high_contrast (style))
    gdk_rgba_parse (border, dark ? "#c0bfbc" : "#5e5c64");
  else
    gdk_rgba_parse (border, dark ? "#3b3d45" : "#cdd0d9");
}
