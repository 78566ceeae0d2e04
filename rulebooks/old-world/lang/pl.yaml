# Polish, translated by a language model, with the game terms of the original.
# The files in pl/ hold the rest.
format: 1
names:
  # evaluation.yaml
  seal_worth: wartość pieczęci
  evaluation: ocena pozycji
  way_to_work: droga do celu
  # pieces.yaml
  player: gracz
  points: punkty
  hero_pile: stos bohaterów
  won_cards: zdobyte karty
  region: region
  seal: pieczęć
  sealer: pieczętujący
  sealed: zapieczętowany
  places: lokacje
  cultists: kultyści
  has_champion: ma wybrańca
  location: lokacja
  capital: stolica
  roads: drogi
  x: x
  y: y
  unit: jednostka
  strength: siła
  defence: obrona
  wounds: obrażenia
  hero: bohater
  speed: szybkość
  power: moc
  actions_left: punkty akcji
  owner: właściciel
  enemy: wróg
  champion: Wybraniec Chaosu
  might: potęga
  event: zdarzenie
  amount: liczba
  adventure: przygoda
  difficulty: trudność
  enemies: Wrogowie
  cultist: Kultysta
  round: runda
  first_player: pierwszy gracz
  location_deck: stos lokacji
  event_deck: stos zdarzeń
  hero_deck: talia bohaterów
  graveyard: cmentarz bohaterów
  heroes_of: bohaterowie gracza
  pieces: elementy gry
  heroes_at: bohaterowie w lokacji
  champions_at: wybrańcy w lokacji
  enemies_at: wrogowie w lokacji
  adventures_at: przygody w lokacji
  owners: właściciele
  open_locations: otwarte lokacje
  open_capitals: otwarte stolice
  cultists_at_attack: kultyści na początku ataku
  # rulebook.yaml
  game: gra
  rounds: rundy

texts:
  # checks.yaml
  "A region is sealed from its capital, so it has exactly one.":
    "Region pieczętuje się z jego stolicy, więc ma on dokładnie jedną."
  "{land} needs exactly one capital: give one of its locations 'capital: yes'":
    "Region {land} musi mieć dokładnie jedną stolicę: dopisz jednej z jego lokacji 'capital: yes'"
  "A counter that started at 0 would never close.": "Licznik zaczynający od 0 nigdy by się nie zamknął."
  "The seal of {land} must start above 0: raise seal_per_location":
    "Pieczęć regionu {land} musi zaczynać powyżej 0: zwiększ seal_per_location"
  "Roads lead from every location to every other.": "Z każdej lokacji da się dojść drogami do każdej innej."
  "No way leads from {first(locations)} to {place}: add it to a neighbour's roads":
    "Z lokacji {first(locations)} nie da się dojść do lokacji {place}: dopisz ją do dróg sąsiada"
  "A hero can act, and takes at least one hit to kill.":
    "Bohater może działać, a do jego zabicia trzeba co najmniej jednego trafienia."
  "{card} needs a speed and a defence of at least 1, and a strength of at least 0":
    "{card} musi mieć szybkość i obronę co najmniej 1, a siłę co najmniej 0"
  "A d10 shows an adventure's difficulty.": "Trudność przygody pokazuje K10."
  "{card} needs a difficulty from 1 to {highest_difficulty}":
    "{card} musi mieć trudność od 1 do {highest_difficulty}"
  # evaluation.yaml
  "For bots, a seal that is begun is worth most of a finished one, since it runs down by itself.":
    "Dla botów rozpoczęta pieczęć jest warta niemal tyle co ukończona, bo odlicza się sama."
  "For bots, how far a hero is from the nearest champion or capital that waits for its seal. A short adventure will also do, but counts as a little farther off.":
    "Dla botów: jak daleko bohater ma do najbliższego wybrańca lub stolicy czekającej na pieczęć. Wystarczy też krótka przygoda, ale liczy się jako nieco dalsza."
  # pieces.yaml
  "Victory points.": "Punkty zwycięstwa (PZ)."
  "Hero cards not yet played.": "Karty bohaterów, które jeszcze nie weszły do gry."
  "The adventures that this player has resolved.": "Przygody rozwiązane przez tego gracza."
  "A group of locations with one capital.": "Grupa lokacji z jedną stolicą."
  "The counter of a seal under way.": "Licznik rozpoczętej pieczęci."
  "Who began the seal.": "Kto rozpoczął pieczęć."
  "Chaos is shut out for good.": "Chaos nie ma tu już wstępu."
  "A space on the board. Each has one card in the location deck.":
    "Pole planszy. Każde ma jedną kartę w stosie lokacji."
  "Anyone who fights.": "Każdy, kto walczy."
  "Dice rolled in a fight.": "Liczba kości w walce."
  "Hits in one fight that kill it.": "Tyle trafień w jednej walce ją zabija."
  "Victory points for killing it.": "Punkty zwycięstwa za jej zabicie."
  "Hits taken in the fight under way.": "Trafienia otrzymane w trwającej walce."
  "A player's unit.": "Jednostka gracza."
  "Actions in each turn.": "Punkty akcji na każdą turę."
  "The number in its special action.": "Liczba w jego akcji specjalnej."
  "A unit of the world.": "Jednostka świata."
  "A Champion of Chaos. When a fight begins, its strength and defence become the number of cultists in its region, and at least {weakest_champion}.":
    "Wybraniec Chaosu. Na początku walki jego siła i obrona przyjmują wartość równą liczbie kultystów w jego regionie, nie mniejszą niż {weakest_champion}."
  "A card that takes effect when it is drawn.": "Karta, która działa w chwili dobrania."
  "The number in its text.": "Liczba w jej tekście."
  "An event that stays on the board until someone takes its difficulty to 0 and wins it.":
    "Zdarzenie, które leży na planszy, aż ktoś zbije jego trudność do 0 i je zdobędzie."
  "Actions still needed to resolve it.": "Tyle akcji brakuje do jej rozwiązania."
  "Victory points for resolving it.": "Punkty zwycięstwa za jej rozwiązanie."
  "Where it lies. Without one, a location card decides.":
    "Gdzie leży. Jeśli nie podano, decyduje karta lokacji."
  "The tale of {self} will be told for years": "O przygodzie „{self}” będzie się mówić latami"
  "Cultists are all alike, so a location only counts them.":
    "Kultyści niczym się nie różnią, więc w lokacji tylko się ich liczy."
  "What is not dealt stays out of the game.": "Nierozdane karty nie biorą udziału w grze."
  "The cards of fallen heroes.": "Karty poległych bohaterów."
  "A player's heroes on the board.": "Bohaterowie danego gracza na planszy."
  "Everyone's heroes in a location.": "Bohaterowie wszystkich graczy w danej lokacji."
  "The champions in a location.": "Wybrańcy w danej lokacji."
  "The champions in a location, and its cultists as one.":
    "Wybrańcy w danej lokacji oraz jej kultyści, liczeni jako jeden wróg."
  "The adventures that lie in a location.": "Przygody leżące w danej lokacji."
  "The players who own any of these heroes, in seat order.":
    "Gracze, do których należy któryś z tych bohaterów, w kolejności miejsc."
  "The locations of the regions that are not sealed.": "Lokacje niezapieczętowanych regionów."
  "The capitals of the regions that are not sealed.": "Stolice niezapieczętowanych regionów."
  "While Chaos attacks in several places at once, the cultists that were here when it began.":
    "Gdy Chaos atakuje w kilku lokacjach naraz: kultyści, którzy byli tu na początku ataku."
  # rulebook.yaml
  "A smaller map of our own, for a short game. Ferries join three islands in a ring.":
    "Nasza własna mniejsza mapa na krótką partię. Promy łączą trzy wyspy w pierścień."
  "One more hero and one more event, both our own.":
    "Dodatkowa bohaterka i dodatkowe zdarzenie naszego pomysłu."
  "The Old World": "Stary Świat"
  "The Rat-Catcher": "Szczurołapka"
  "The Three Isles": "Trzy Wyspy"
  "Chaos is spreading across the Old World. Seal every region before it falls, and end with more victory points than your allies. This rulebook is unofficial. Its rules follow the Polish original; the map, the heroes and the events are our own invention.":
    "Chaos rozlewa się po Starym Świecie. Zapieczętujcie każdy region, zanim upadnie, a ty zdobądź przy tym więcej punktów zwycięstwa niż sojusznicy. Ta instrukcja jest nieoficjalna. Zasady idą za polskim oryginałem; mapę, bohaterów i zdarzenia wymyśliliśmy sami."
  "Set up the board, then play rounds until the world is saved or lost.":
    "Przygotujcie planszę i rozgrywajcie rundy, aż świat ocaleje albo przepadnie."
  "Rounds follow one another until the game ends.": "Rundy następują po sobie aż do końca gry."
  "Every player takes a turn, and then the world takes one.":
    "Każdy gracz rozgrywa turę, a po nich robi to świat."
  "Round {table.round}": "Runda {table.round}"
  # settings.yaml
  "Champions on the board at the start.": "Wybrańcy na planszy na początku gry."
  "Cultists in the first cult of the set-up.": "Kultyści w pierwszym kulcie podczas przygotowania."
  "The sizes of the further cults that the set-up places for each player.":
    "Wielkości dalszych kultów wykładanych podczas przygotowania za każdego gracza."
  "Location cards drawn in a player's turn, each for a cultist.":
    "Karty lokacji dobierane w turze gracza; każda daje kultystę."
  "Event cards drawn at the end of a player's turn.": "Karty zdarzeń dobierane na koniec tury gracza."
  "Actions that a move along one road costs.": "Koszt przejścia jedną drogą, w punktach akcji."
  "Actions that removing a cultist costs.": "Koszt usunięcia kultysty, w punktach akcji."
  "Actions that a fight costs each hero chosen for it.":
    "Koszt walki dla każdego wybranego bohatera, w punktach akcji."
  "Actions that work on an adventure costs.": "Koszt pracy nad przygodą, w punktach akcji."
  "Actions that a hero's special action costs.": "Koszt akcji specjalnej bohatera, w punktach akcji."
  "Actions that work on a seal costs.": "Koszt pracy nad pieczęcią, w punktach akcji."
  "How far one action lowers an adventure's difficulty.": "O ile jedna akcja obniża trudność przygody."
  "The most that the d10 on an adventure can show.":
    "Największa wartość, jaką może pokazać K10 na przygodzie."
  "What a seal's counter starts at for each location of its region.":
    "Początkowa wartość licznika pieczęci za każdą lokację regionu."
  "How far one action lowers a seal's counter.": "O ile jedna akcja obniża licznik pieczęci."
  "How far a seal's counter drops at the start of a turn.": "O ile licznik pieczęci spada na początku tury."
  "A counter drops in every player's turn. With no, only in the turn of whoever began it.":
    "Licznik spada w turze każdego gracza. Przy „nie” tylko w turze tego, kto rozpoczął pieczęć."
  "The sides of a fight die.": "Liczba ścianek kości walki."
  "The lowest face that hits.": "Najniższy wynik, który trafia."
  "The lowest face that is also rolled again.": "Najniższy wynik, po którym rzuca się ponownie."
  "The least strength and defence that a champion has.": "Najmniejsza siła i obrona wybrańca."
  "Cultists and champions also roll when heroes attack them.":
    "Kultyści i wybrańcy rzucają także wtedy, gdy to bohaterowie ich atakują."
  "The most cultists that a location holds without raising a champion.":
    "Najwięcej kultystów, ilu pomieści lokacja, zanim powstanie wybraniec."
  "Cultists that each champion gathers before it marches.":
    "Kultyści, których każdy wybraniec werbuje przed wymarszem."
  "Location cards that the world draws for each player, each for a cultist.":
    "Karty lokacji dobierane przez świat za każdego gracza; każda daje kultystę."
  "Champions in one location that lose the game.": "Tylu wybrańców w jednej lokacji oznacza przegraną."
  "The world wins with a champion in every unsealed region, and not only in every region.":
    "Światu wystarczy do zwycięstwa wybraniec w każdym niezapieczętowanym regionie, a nie w każdym w ogóle."
  "Points for removing or slaying a cultist.": "Punkty za usunięcie lub zabicie kultysty."
  "Points for slaying a champion.": "Punkty za zabicie wybrańca."
  "Points for each location of a region that you seal.":
    "Punkty za każdą lokację regionu, który zapieczętujesz."
  "The action that begins a seal also lowers its counter, so a seal takes as many actions as its region has locations.":
    "Akcja rozpoczynająca pieczęć od razu obniża jej wartość, więc pieczęć wymaga tylu akcji, ile lokacji ma region."
  # view.yaml
  "Round {table.round}. Event cards left: {count(table.event_deck)}":
    "Runda {table.round}. W talii zdarzeń: {count(table.event_deck)} {count(table.event_deck)|karta|karty|kart}"
  "{land}: sealed": "{land}: pod pieczęcią"
  "{land}: seal at {land.seal}, begun by {land.sealer}":
    "{land}: pieczęć {land.seal}, pieczętuje {land.sealer}"
  "{land}: open": "{land}: bez pieczęci"
  "capital": "stolica"
  "cultists {n}": "kultyści {n}"
  "CHAMPION {champion_might(land)}/{champion_might(land)}":
    "WYBRANIEC {champion_might(land)}/{champion_might(land)}"
  "{quest} ({quest.difficulty} to go)": "{quest} (zostało {quest.difficulty})"
  "{player}: points {player.points}, hero cards {count(player.hero_pile)}":
    "{player}: {player.points} {player.points|punkt|punkty|punktów}, {count(player.hero_pile)} {count(player.hero_pile)|karta|karty|kart} bohaterów"
  "  {h} {fight_dice(h)}/{hits_to_kill(h)} in {h.location}, actions left {h.actions_left}":
    "  {h} {fight_dice(h)}/{hits_to_kill(h)} {h.location:at}, {h.actions_left} {h.actions_left|punkt|punkty|punktów} akcji"
