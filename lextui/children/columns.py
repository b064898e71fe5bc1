"""What the columns that are not words are for. All others are background, and are never kept."""

from collections.abc import Container, Sequence

from lextui.lexicon.labels import plain

# For each role, the names it goes by in plain form, the most telling first.
ROLES = {
    "child": "child childid kidid childcode chiid babyid subjectid participantid nameofchild childname childsname "
    "subject subj subid subjid participant studyid kind kindid proband nino nombre id name naam localabid",
    "form_id": "dataid administrationid responseid recordid",
    "months": "agemonths ageinmonths childageinmonths agemo agemos agemonth agemths agem ageattestmonths months "
    "chronage dataage cdiage altermonate alterinmonaten leeftijdmaanden edadmeses edadenmeses meses monate maanden",
    "age": "age childage childsage ageattest ageatvisit ageatenglishvisit agecdi alter leeftijd edad",
    "days": "agedays ageindays childageindays days",
    "weeks": "ageweeks ageinweeks weeks",
    "years": "ageyears ageinyears ageyrs years",
    "born": "birthdate dateofbirth dob childdob birthday born geburtsdatum geboortedatum fechadenacimiento",
    "date": "datetoday todaydate todaysdate dateoftest testdate dateofcdi dateofmcdi cdidate docdi dot visitdate "
    "completeddate datecompleted date datum fecha",
    "completed": "completed finished complete",
    "total": "totalproduced wordsproduced mcditotalcount totalwordsproduced totalproduction vocabtotal production "
    "produced totalwords vocab vocabulary total",
    "word": "word itemdefinition definition words item wort woord palabra",
    "status": "status value response answer code antwort antwoord respuesta",
    "says": "produces says said",
    "understands": "understands understood comprehends",
    "kind": "itemkind type",
    "category": "category",
    "item_id": "itemid numitemid",
}
_NAMES = {role: names.split() for role, names in ROLES.items()}
ROLE_NAMES = {name for names in _NAMES.values() for name in names}


def find_roles(header: Sequence[str], words: Container[int | None] = ()) -> dict[str, int]:
    """The column of each role that the header has, passing over the columns that hold words."""
    columns: dict[str, int] = {}
    for column, name in enumerate(header):
        if column not in words:
            columns.setdefault(plain(name), column)
    return {
        role: columns[found]
        for role, names in _NAMES.items()
        if (found := next((name for name in names if name in columns), None))
    }
