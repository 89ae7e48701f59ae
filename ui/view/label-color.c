#include "view/label-color.h"

#include <string.h>

/* Each is of a middle tone, which shows on a light card and on a dark one. */
#define RED 0xe0565bff
#define AMBER 0xe8ac2eff
#define GREEN 0x3fae78ff
#define GRAY 0x9a9996ff
#define BLUE 0x5294e2ff
#define PURPLE 0xa274d0ff
#define TEAL 0x3cabb8ff
#define ORANGE 0xee9352ff
#define PINK 0xe283b1ff
#define BROWN 0xb08765ff

#define BAD_STATES                                                                                 \
  "overdue,late,rejected,declined,failed,unpaid,expired,blocked,missed,missing,absent,=lost,"      \
  "broken,urgent,critical,out of stock,sold out,over budget"

/* The first row that matches wins, so "not started" is before "not", and that before "coming". A
 * phrase may stand anywhere among the label's words, unless = says that it is the whole label. */
static const struct {
  guint32 rgba;
  const char *phrases;
} meanings[] = {
  { GRAY,
    "not started,=to do,not applicable,=n a,cancelled,canceled,withdrawn,=other,=others,=none,"
    "unknown,archived,closed,collected,inactive,draft,skipped,retired,grey,gray,silver" },
  { AMBER, "no answer,no reply,no response,not yet,not sure,waiting,awaiting,pending,maybe,"
           "tentative,on hold,paused,partial,partly,part paid,=due,due soon,due today,running low,"
           "low stock,=medium,amber,yellow,gold" },
  { RED, "not,=no,red," BAD_STATES },
  { GREEN, "paid,done,coming,ready,=yes,active,complete,completed,finished,accepted,approved,"
           "confirmed,attending,delivered,passed,=won,=offer,hired,=ok,=good,=present,available,"
           "resolved,in stock,on track,green" },
  { BLUE, "blue" },
  { PURPLE, "purple,violet" },
  { TEAL, "teal,turquoise,cyan" },
  { ORANGE, "orange" },
  { PINK, "pink,rosé,=rose" },
  { BROWN, "brown,bronze" },
  { 0xd3c78fff, "white,cream" },
  { 0x68686cff, "black" },
};

/* In lower case, with one space before, between and after them. */
static char *
spell_words (const char *label)
{
  GString *words = g_string_new (" ");

  for (const char *p = label; *p; p = g_utf8_next_char (p)) {
    gunichar c = g_utf8_get_char (p);

    if (g_unichar_isalnum (c))
      g_string_append_unichar (words, g_unichar_tolower (c));
    else if (words->str[words->len - 1] != ' ')
      g_string_append_c (words, ' ');
  }
  if (words->str[words->len - 1] != ' ')
    g_string_append_c (words, ' ');
  return g_string_free (words, FALSE);
}

static gboolean
has_any (const char *words, const char *phrases)
{
  for (const char *p = phrases; *p; p += *p == ',') {
    gboolean is_whole = *p == '=';
    gsize length = strcspn (p += is_whole, ",");

    for (const char *at = words; at; at = is_whole ? NULL : strchr (at + 1, ' '))
      if (strncmp (at + 1, p, length) == 0 && at[length + 1] == ' '
          && (!is_whole || at[length + 2] == '\0'))
        return TRUE;
    p += length;
  }
  return FALSE;
}

LoamColor
loam_label_meant_color (const char *label)
{
  g_autofree char *words = spell_words (label ? label : "");

  for (guint i = 0; i < G_N_ELEMENTS (meanings); i++)
    if (has_any (words, meanings[i].phrases))
      return (LoamColor){ LOAM_COLOR_RGBA, meanings[i].rgba };
  return (LoamColor){ LOAM_COLOR_NONE, 0 };
}

LoamColor
loam_label_color (const char *label, guint place)
{
  /* None of these is the colour of a state, which a mere category must not seem to be. */
  static const guint32 calm[] = { BLUE,  PURPLE, TEAL,       ORANGE,    0x93b556ff,
                                  BROWN, PINK,   0x6f74d8ff, 0x6f93a8ff };
  LoamColor meant = loam_label_meant_color (label);

  return meant.kind != LOAM_COLOR_NONE
             ? meant
             : (LoamColor){ LOAM_COLOR_RGBA, calm[place % G_N_ELEMENTS (calm)] };
}

gboolean
loam_label_is_bad (const char *label)
{
  g_autofree char *words = spell_words (label ? label : "");

  return has_any (words, BAD_STATES) && !has_any (words, "not,no,never,non");
}

gboolean
loam_label_is_late (const char *label)
{
  g_autofree char *words = spell_words (label);

  return has_any (words, "overdue,expired") || g_str_has_suffix (words, " late ");
}
