names:
  # rules/actions.yaml
  move: Ruch
  remove_cultist: Usuń kultystę
  explore: Przygoda
  travel: podróż
  actions: akcje
  remove_cultists: usuwanie kultystów
  work_on: rozwiązywanie przygody
  recruit_beside: dodatkowy bohater
  score: punktowanie
  # rules/chaos.yaml
  draw_locations: dobieranie lokacji
  chaos: Chaos
  spread_cultists: szerzenie kultu
  place_cultists: nowi kultyści
  place_champion: nowy wybraniec
  # rules/damage.yaml
  fight_dice: kości walki
  damage: obrażenia
  hits_to_kill: śmiertelne obrażenia
  champion_might: potęga wybrańca
  roll_hits: trafienia
  roll_for_heroes: rzut bohaterów
  roll_for_world: rzut świata
  size_up_champions: siła wybrańców
  assign_hits: rozdanie obrażeń
  deadliest_share: domyślny podział
  strike_world: ciosy w świat
  strike_heroes: ciosy w bohaterów
  world_strikes: ciosy świata
  end_fight: koniec walki
  begin_attacks: początek ataków
  end_attacks: koniec ataków
  # rules/endings.yaml
  all_sealed: Stary Świat ocalony
  overrun: Chaos zalewa krainę
  champions_meet: Wybrańcy łączą siły
  out_of_time: Czas się kończy
  # rules/fights.yaml
  fight_world: Walka ze światem
  companions: towarzysze
  fight_player: Walka z graczem
  rival: przeciwnik
  side: strona
  neither: do nikogo
  attackers: do atakujących
  defenders: do broniących
  party_at: drużyna
  fights: walka
  ready_companions: gotowi towarzysze
  muster: zebranie drużyny
  attack_world: atak na świat
  attack_player: atak na gracza
  volunteers: ochotnicy
  world_attacks: atak świata
  # rules/seals.yaml
  actions.seal: Pieczęć
  seal_difficulty: trudność pieczęci
  seals: pieczęcie
  running_seals: czynne pieczęcie
  run_down_seals: odliczanie pieczęci
  lower_seal: obniżenie pieczęci
  # rules/setup.yaml
  setup: Przygotowanie
  deal_heroes: rozdanie bohaterów
  # rules/turn.yaml
  turn: Tura
  hero_actions: Akcje bohaterów
  event_step: Zdarzenie
  recruit_anywhere: nowy bohater
  draw_event: dobranie zdarzenia
  discard_events: odrzucanie zdarzeń
  lay_out: wyłożenie przygody
  # rules/world-turn.yaml
  world_turn: Tura świata
  is_overrun: zalew Chaosu
  chaos_attacks: Chaos atakuje
  champions_rise: wybrańcy powstają
  champions_gather: wybrańcy werbują
  champions_march: wybrańcy maszerują

texts:
  # rules/actions.yaml
  "Walk along a road to a neighbouring location.": "Przejdź drogą do sąsiedniej lokacji."
  "Where to?": "Dokąd?"
  "Take a cultist off your location, for {cultist_points} point.":
    "Zdejmij kultystę ze swojej lokacji, za {cultist_points} PZ."
  "There is no cultist in {actor.location}": "{actor.location:at} nie ma kultysty"
  "Lower the difficulty of an adventure in your location by {explore_work}. At 0 you win it.":
    "Zmniejsz o {explore_work} trudność przygody w swojej lokacji. Przy 0 ją zdobywasz."
  "Which adventure?": "Która przygoda?"
  "A hero goes to another location. Enemies do not bar the way.":
    "Bohater przechodzi do innej lokacji. Wrogowie nie zagradzają drogi."
  "{traveller} goes to {place}": "{traveller} idzie do {place:gen}"
  "Each cultist that you take off the board is worth {cultist_points} point.":
    "Każdy kultysta, którego zdejmiesz z planszy, jest wart {cultist_points} PZ."
  "{player} roots out {removed} of the cult in {place}":
    "{player} usuwa {removed} {removed|kultystę|kultystów|kultystów} {place:at}"
  "Whoever takes an adventure's difficulty to 0 wins the card, its points and its reward.":
    "Kto zbije trudność przygody do 0, zdobywa kartę, jej punkty i nagrodę."
  "{finder} presses on with {quest}: {quest.difficulty} to go":
    "{finder} brnie przez przygodę „{quest}”: zostało {quest.difficulty}"
  "{finder} resolves {quest}": "{finder} rozwiązuje przygodę „{quest}”"
  "A further hero, if your pile still has one, appears beside the finder and may act at once.":
    "Jeśli masz jeszcze kartę w stosie, obok znalazcy pojawia się kolejny bohater i może od razu działać."
  "{finder.owner} has no hero card left": "{finder.owner} nie ma już kart bohaterów"
  "{recruit} joins {finder}": "{recruit} i {finder} ruszają dalej razem"
  "A player gains victory points.": "Gracz zdobywa punkty zwycięstwa."
  "{player} scores {amount} and now has {player.points}":
    "{player} zdobywa {amount} PZ i ma teraz {player.points}"
  # rules/chaos.yaml
  "Draw location cards, then discard them. When the deck runs out, its discards are shuffled to make a new one.":
    "Dobierz karty lokacji, a potem je odrzuć. Gdy stos się wyczerpie, odrzucone karty tasuje się w nowy."
  "Draw location cards, and put cultists in each location drawn.":
    "Dobierz karty lokacji i dołóż kultystów w każdej z nich."
  "No cultist appears in a sealed region, and no other card is drawn instead.":
    "Zapieczętowany region nie przyjmuje kultystów i nie dobiera się w zamian innej karty."
  "The seal keeps the cult out of {place}": "Pieczęć nie wpuszcza kultu do {place:gen}"
  "The cult in {place} grows to {place.cultists}": "Kult {place:at} rośnie do {place.cultists}"
  "No champion appears in a sealed region.": "Zapieczętowany region nie przyjmuje wybrańców."
  "The seal keeps a champion out of {place}": "Pieczęć nie wpuszcza wybrańca do {place:gen}"
  "A Champion of Chaos rises in {place}!": "{place:at} powstaje Wybraniec Chaosu!"
  # rules/damage.yaml
  "A unit rolls as many dice as its strength.": "Jednostka rzuca tyloma kośćmi, ile ma siły."
  "A unit dies when the hits that it takes in one fight reach its defence.":
    "Jednostka ginie, gdy trafienia otrzymane w jednej walce dorównają jej obronie."
  "A champion is as strong as the cultists in its region are many, and at least {weakest_champion}.":
    "Wybraniec ma tyle siły, ilu kultystów jest w jego regionie, lecz nie mniej niż {weakest_champion}."
  "Each die that shows {hit_from} or more is a hit. A {roll_again_from} is also rolled again.":
    "Każda kość z wynikiem {hit_from} lub wyższym to trafienie. Przy wyniku {roll_again_from} rzuca się nią ponownie."
  "Heroes on one side roll their dice together.": "Bohaterowie jednej strony rzucają kośćmi wspólnie."
  "Hits for {party}: {hits}": "{hits} {hits|trafienie|trafienia|trafień} dla {party:gen}"
  "The world rolls for every cultist and champion in the location.":
    "Świat rzuca za każdego kultystę i wybrańca w lokacji."
  "Hits for Chaos: {hits}": "{hits} {hits|trafienie|trafienia|trafień} dla Chaosu"
  "A champion's strength and defence are fixed when the fight begins.":
    "Siłę i obronę wybrańca ustala się na początku walki."
  "The champion stands at {foe.strength}/{foe.defence}": "Wybraniec ma {foe.strength}/{foe.defence}"
  "A player shares hits among the enemy in any way.": "Gracz dzieli trafienia między wrogów wedle uznania."
  "Who takes the hits?": "Kto otrzymuje trafienia?"
  "Unless a player says otherwise, hits kill what is worth most, then what is weakest.":
    "O ile gracz nie wskaże inaczej, trafienia zabijają najpierw najcenniejszych, potem najsłabszych."
  "Whoever assigns the killing hits scores for a champion or a cultist.":
    "Punkty za wybrańca lub kultystę dostaje ten, kto przydzielił śmiertelne trafienia."
  "{player} slays the champion in {place}!": "{player} zabija wybrańca {place:at}!"
  "A hero who dies goes to the graveyard.": "Poległy bohater trafia na cmentarz."
  "{victim} falls": "{victim} ginie"
  "A random player outside the fight assigns the world's hits. If all are in it, any random player does.":
    "Trafienia świata przydziela losowy gracz spoza walki. Jeśli walczą wszyscy, losuje się spośród wszystkich."
  "{judge} assigns the hits of Chaos": "{judge} przydziela trafienia Chaosu"
  "Wounds do not outlast the fight.": "Obrażenia znikają po walce."
  "When Chaos attacks in several places at once, cultists who fall in one fight weaken no champion in another.":
    "Gdy Chaos atakuje w kilku lokacjach naraz, kultyści polegli w jednej walce nie osłabiają Wybrańca w innej."
  "After the last of those fights, the fallen no longer count.":
    "Po ostatniej z tych walk polegli przestają się liczyć."
  # rules/endings.yaml
  "Every region is sealed. The players win, and whoever has the most points wins among them.":
    "Każdy region ma pieczęć. Gracze zwyciężają, a pierwszy wśród nich jest ten, kto zebrał najwięcej punktów."
  "In the world's turn, every region holds a champion. The world wins.":
    "W turze świata żaden region nie jest wolny od wybrańców. Zwycięża świat."
  "In the world's turn, {champions_to_meet} champions stand in one location. The world wins.":
    "W turze świata liczba wybrańców w jednej lokacji sięga {champions_to_meet}. Zwycięża świat."
  "The event deck is empty. The world wins.": "Skończyły się karty zdarzeń. Zwycięża świat."
  # rules/fights.yaml
  "Attack the cultists and champions in your location, with any of your other heroes there. Each hero chosen spends {fight_cost} action.":
    "Zaatakuj kultystów i wybrańców w swojej lokacji, wraz z dowolnymi swoimi bohaterami, którzy tam są. Każdy wybrany bohater wydaje punkty akcji ({fight_cost})."
  "Who else attacks?": "Kto jeszcze atakuje?"
  "There is nobody to fight in {actor.location}": "{actor.location:at} nie ma z kim walczyć"
  "Attack another player's heroes in your location, with any of your other heroes there. Each hero chosen spends {fight_cost} action. Killing a hero scores nothing.":
    "Zaatakuj bohaterów innego gracza w swojej lokacji, wraz z dowolnymi swoimi bohaterami, którzy tam są. Każdy wybrany bohater wydaje punkty akcji ({fight_cost}). Zabicie bohatera nie daje punktów."
  "Attack whom?": "Kogo atakujesz?"
  "A player's heroes in one location.": "Bohaterowie jednego gracza w jednej lokacji."
  "Your other heroes in the same location who can still pay for a fight.":
    "Twoi pozostali bohaterowie w tej samej lokacji, których stać jeszcze na walkę."
  "Every companion chosen for a fight spends {fight_cost} action, as the leader did.":
    "Każdy towarzysz wybrany do walki wydaje punkty akcji ({fight_cost}), tak jak dowódca."
  "Other players in the location may join in, for free. The attacker assigns all the hits. The world does not roll, unless it is set to strike back.":
    "Pozostali gracze obecni w lokacji mogą przyłączyć się za darmo. Wszystkie trafienia przydziela atakujący. Świat nie rzuca, chyba że ustawiono kontratak."
  "{attacker} attacks the forces of Chaos in {place}": "{attacker} atakuje siły Chaosu {place:at}"
  "Which of your heroes join the attack?": "Którzy z twoich bohaterów przyłączają się do ataku?"
  "The attacked player defends with every hero in the location and may call more from next door, who stay where they are. Other players there may join either side. Both sides roll at once, and the two players assign their side's hits.":
    "Zaatakowany broni się każdym bohaterem w lokacji i może wezwać kolejnych z sąsiedztwa; ci zostają na swoich miejscach. Pozostali obecni gracze mogą poprzeć dowolną stronę. Obie strony rzucają naraz, a każdy z dwóch graczy przydziela trafienia swojej strony."
  "{attacker} turns on {rival} in {place}": "{attacker} i {rival} ścierają się {place:at}"
  "Which heroes help from next door?": "Którzy bohaterowie pomagają z sąsiedztwa?"
  "Whom do you join?": "Do kogo się przyłączasz?"
  "A player who takes a side sends in one or more heroes from the location, for free.":
    "Gracz, który opowiada się po którejś stronie, za darmo posyła do walki co najmniej jednego bohatera z lokacji."
  "Which of your heroes join the fight?": "Którzy z twoich bohaterów stają do walki?"
  "The cultists and champions in a location attack every hero there. Both sides roll at once, and each player assigns the hits of their own heroes.":
    "Kultyści i wybrańcy z lokacji atakują wszystkich obecnych tam bohaterów. Obie strony rzucają naraz, a każdy gracz przydziela trafienia własnych bohaterów."
  "Chaos falls upon the heroes in {place}": "Chaos spada na bohaterów {place:at}"
  # rules/seals.yaml
  "In the capital of a region with no champion, begin a seal: its counter starts at the number of the region's locations. If it is already begun, lower the counter by {seal_work}.":
    "W stolicy regionu wolnego od wybrańców rozpocznij pieczęć: jej licznik startuje od liczby lokacji regionu. Jeśli już ją rozpoczęto, zmniejsz licznik o {seal_work}."
  "{actor.location} is not a capital": "Lokacja {actor.location} nie jest stolicą"
  "{actor.location.region} is already sealed": "{actor.location.region:at} jest już pieczęć"
  "A champion is at large in {actor.location.region}": "{actor.location.region:at} grasuje wybraniec"
  "{actor} begins to seal {land}: the counter shows {land.seal}":
    "{actor} zaczyna pieczętować {land:acc}: licznik wskazuje {land.seal}"
  "A seal's counter starts at {seal_per_location} for each location of the region.":
    "Licznik pieczęci startuje od {seal_per_location} za każdą lokację regionu."
  "The regions whose seal is begun and not paused by a champion.":
    "Regiony, w których pieczęć rozpoczęto i nie wstrzymuje jej wybraniec."
  "As a turn starts, every counter drops by {seal_drop}, unless a champion is in its region. A seal that closes this way scores for whoever began it.":
    "Na początku tury każdy licznik spada o {seal_drop}, chyba że w jego regionie jest wybraniec. Punkty za tak zamkniętą pieczęć dostaje ten, kto ją rozpoczął."
  "At 0 the region is sealed for good, for {seal_points} points a location. Sealing the last region wins the game at once.":
    "Przy 0 region zostaje zapieczętowany na stałe, co daje {seal_points} PZ za lokację. Pieczęć na ostatnim regionie natychmiast wygrywa grę."
  "The seal on {land} drops to {land.seal}": "Pieczęć {land:gen} spada do {land.seal}"
  "{land} is sealed!": "Pieczęć {land:gen} gotowa!"
  # rules/setup.yaml
  "Deal the hero cards evenly. Location cards then place {starting_champions} champion, a cult of {first_cult}, and further cults for each player. A random player begins.":
    "Podzielcie karty bohaterów równo. Karty lokacji wskażą potem miejsca dla wybrańców ({starting_champions}), pierwszego kultu ({first_cult}) i dalszych kultów za każdego gracza. O tym, kto zaczyna, decyduje los."
  "{table.first_player} begins": "Zaczyna {table.first_player}"
  "Every player gets the same number of hero cards, face down. The rest leave the game.":
    "Każdy gracz dostaje tyle samo zakrytych kart bohaterów. Reszta wypada z gry."
  # rules/turn.yaml
  "Seals count down and a cultist appears. If you have no hero, you recruit one. Your heroes act, and you draw an event.":
    "Liczniki pieczęci spadają i pojawia się kultysta. Kto nie ma bohatera, werbuje nowego. Twoi bohaterowie działają, a na koniec dobierasz zdarzenie."
  "It is {actor}'s turn": "Teraz kolej {actor:gen}"
  "Spend your heroes' actions in any order. You may stop early.":
    "Wydaj punkty akcji swoich bohaterów w dowolnej kolejności. Możesz skończyć wcześniej."
  "Draw {events_a_turn} event card.": "Dobierz karty zdarzeń ({events_a_turn})."
  "A location card tells where your next hero arrives, and goes to the bottom of its deck.":
    "Karta lokacji wskazuje, dokąd przybywa twój następny bohater, i wraca pod swój stos."
  "{card} takes up {player}'s cause in {place}": "{player} werbuje {card:acc} {place:at}"
  "An adventure goes onto the board; any other event takes effect and is discarded. If that was the last card, the world wins.":
    "Przygoda trafia na planszę; każde inne zdarzenie działa i zostaje odrzucone. Jeśli była to ostatnia karta, zwycięża świat."
  "{player} draws {card}": "{player} dobiera {card:acc}"
  "Some cards cost time, by discarding events unread.":
    "Niektóre karty zabierają czas, bo każą odrzucić zdarzenia bez czytania."
  "Event cards left: {count(table.event_deck)}":
    "W talii zdarzeń: {count(table.event_deck)} {count(table.event_deck)|karta|karty|kart}"
  "An adventure lies where its card says, or else where a location card says.":
    "Przygoda leży tam, gdzie mówi jej karta, a inaczej tam, gdzie wskaże karta lokacji."
  "{card} waits in {place}, at difficulty {card.difficulty}":
    "Przygoda „{card}” czeka {place:at}, trudność {card.difficulty}"
  # rules/world-turn.yaml
  "Chaos attacks, large cults raise champions, and the champions gather followers and march. If the world has not won by then, more cultists appear.":
    "Chaos atakuje, duże kulty wydają wybrańców, a wybrańcy werbują wyznawców i maszerują. Jeśli świat do tej pory nie zwyciężył, przybywa kultystów."
  "The world stirs": "Świat się budzi"
  "Every region holds a champion. A sealed region never can, unless it is set not to count.":
    "Żaden region nie jest wolny od wybrańców. Zapieczętowany region zawsze jest wolny, chyba że ustawiono, by go nie liczyć."
  "In each region that has a champion as this step begins, Chaos attacks in every location.":
    "W każdym regionie, który na początku tego kroku ma wybrańca, Chaos atakuje we wszystkich lokacjach."
  "Outside sealed regions, more than {largest_cult} cultists in a location all give way to one champion.":
    "Poza zapieczętowanymi regionami kult liczący więcej niż {largest_cult} w całości ustępuje miejsca jednemu wybrańcowi."
  "Cultists appear where each champion stands.": "Tam, gdzie stoi wybraniec, pojawiają się kultyści."
  "Each champion outside a capital takes one step towards the nearest unsealed capital, never through a sealed region. Ties go by the order of the map. With no way there, it stays.":
    "Każdy wybraniec poza stolicą robi krok ku najbliższej stolicy bez pieczęci, nigdy przez zapieczętowany region. Remisy rozstrzyga kolejność na mapie. Jeśli nie ma drogi, zostaje w miejscu."
  "The champion in {foe.location} marches to {ahead}":
    "Wybraniec opuszcza {foe.location:acc} i maszeruje do {ahead:gen}"
