#include "canvas/wire-words.h"

#include "loam-text.h"

#include <glib/gi18n.h>

static const struct {
  const char *tag;
  const char *css_class;
} kinds[] = {
  /* Translators: these stand on an arrow between two cards: "city", read by, "Weather". */
  [LOAM_WIRE_READS] = { NC_ ("wire", "read by"), "fact" },
  [LOAM_WIRE_HOLDS] = { NC_ ("wire", "used by"), "widget" },
  [LOAM_WIRE_CALLS] = { NC_ ("wire", "called by"), "tool" },
  [LOAM_WIRE_WATCHES] = { NC_ ("wire", "sets off"), "automation" },
  [LOAM_WIRE_REPLIES_TO] = { NC_ ("wire", "followed by"), "note" },
  [LOAM_WIRE_DRIVES] = { NC_ ("wire", "drives"), "automation" },
  [LOAM_WIRE_UPDATES] = { NC_ ("wire", "updates"), "fact" },
};

const char *
loam_wire_get_tag (LoamWireKind kind)
{
  return g_dpgettext2 (NULL, "wire", kinds[kind].tag);
}

const char *
loam_wire_get_css_class (LoamWireKind kind)
{
  return kinds[kind].css_class;
}

static char *
cut (const char *title, glong most)
{
  return g_strdelimit (loam_text_fit (title, most), "\r\n", ' ');
}

char *
loam_wire_name_end (LoamWireKind kind, const char *title, gboolean is_start, glong most)
{
  g_autofree char *name = cut (title, most);
  const char *tag = loam_wire_get_tag (kind);

  return g_strjoin (" · ", is_start ? name : tag, is_start ? tag : name, NULL);
}

char *
loam_wire_describe (LoamWireKind kind, const char *subject, const char *object, glong most)
{
  g_autofree char *first = cut (subject, most);
  g_autofree char *second = cut (object, most);

  switch (kind) {
  case LOAM_WIRE_READS:
    /* Translators: here and in the next few, both are titles of cards. */
    return g_strdup_printf (_ ("“%s” reads “%s”"), first, second);
  case LOAM_WIRE_CALLS:
    return g_strdup_printf (_ ("“%s” calls “%s”"), first, second);
  case LOAM_WIRE_WATCHES:
    return g_strdup_printf (_ ("“%s” watches “%s”"), first, second);
  case LOAM_WIRE_REPLIES_TO:
    return g_strdup_printf (_ ("“%s” follows “%s”"), first, second);
  case LOAM_WIRE_DRIVES:
    return g_strdup_printf (_ ("“%s” drives “%s”"), first, second);
  case LOAM_WIRE_UPDATES:
    return g_strdup_printf (_ ("“%s” updates “%s”"), first, second);
  case LOAM_WIRE_HOLDS:
  default:
    return g_strdup_printf (_ ("“%s” uses “%s”"), first, second);
  }
}
