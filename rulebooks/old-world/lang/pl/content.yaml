names:
  # content/adventures.yaml
  adventure_cards: Karty przygód
  lost_caravan: Zaginiona Karawana
  haunted_mill: Nawiedzony Młyn
  sleeping_wyrm: Śpiący Żmij
  sellswords: Najemnicy w Karczmie
  iron_cage: Żelazna Klatka
  grand_tourney: Wielki Turniej
  kings_tomb: Królewski Grobowiec
  cold_forge: Wygasła Kuźnia
  wild_horses: Dzikie Konie
  saints_bell: Dzwon Świętego
  drowned_library: Zatopiona Biblioteka
  healing_spring: Uzdrawiające Źródło
  black_altar: Czarny Ołtarz
  weeping_rift: Płacząca Szczelina
  doom_clock: Zegar Zagłady
  # content/boons.yaml
  item: przedmiot
  bonus: premia
  equipment: Wyposażenie
  barrow_blade: Ostrze z Kurhanu
  ember_mail: Żarowa Kolczuga
  battle_rage: Szał Bitewny
  raised_shield: Wzniesiona Tarcza
  # content/events.yaml
  event_cards: Karty zdarzeń
  whispers: Szepty w Ciemności
  secret_coven: Tajny Sabat
  dark_pilgrims: Mroczni Pielgrzymi
  rot_at_court: Zgnilizna na Dworze
  dancing_plague: Taneczna Zaraza
  turncoats: Zdrajcy
  black_banners: Czarne Sztandary
  dark_anointing: Mroczne Namaszczenie
  blood_moon: Krwawy Księżyc
  pretender: Samozwaniec
  forced_march: Forsowny Marsz
  ambush: Zasadzka
  cracked_runes: Spękane Runy
  broken_vigil: Przerwane Czuwanie
  lost_days: Stracone Dni
  long_winter: Długa Zima
  slander: Oszczerstwo
  torches: Pochodnie i Widły
  fair_winds: Pomyślne Wiatry
  holy_day: Dzień Święty
  worst_cult: największy kult
  events: zdarzenia
  # content/heroes.yaml
  hero_cards: Karty bohaterów
  aldric: Sir Aldric
  charge: Szarża
  special: akcja specjalna
  destination: cel podróży
  mira: Mira Chyżonoga
  shortcut: Skrót
  odo: Brat Odo
  preach: Kazanie
  ysolde: Izolda Łuczniczka
  long_shot: Daleki Strzał
  target: cel
  corvin: Korwin Rytownik Run
  carve_rune: Wyrycie Runy
  hedda: Kapitan Hedda
  rally: Zbiórka
  comrade: towarzysz
  tamsin: Tamsin Lepkie Palce
  pick_lock: Wytrych
  quest: przygoda
  grim: Grim Zgubiony
  frenzy: Furia
  sable: Sable od Wron
  crow_flight: Wroni Lot
  bruna: Bruna Mur
  shield_wall: Mur Tarcz
  fenn: Fenn Dudziarz
  taunt: Drwina
  foe: wróg
  anselm: Inkwizytor Anzelm
  denounce: Oskarżenie
  oriel: Ślepa Oriel
  foresee: Jasnowidzenie
  ignatia: Ignacja Świetlista
  firestorm: Burza Ognia
  lucan: Lukan Kronikarz
  chronicle: Kronika
  # content/map.yaml
  regions: Regiony
  frostmark: Mroźna Marchia
  saltcoast: Słone Wybrzeże
  crownlands: Ziemie Koronne
  blackwood: Czarny Bór
  ashen_hills: Popielne Wzgórza
  locations: Lokacje
  wintergate: Zimowa Brama
  whalebone_bay: Zatoka Wielorybia
  rime_tower: Szronowa Wieża
  elk_ford: Łosi Bród
  port_merrow: Syreni Port
  gull_rock: Mewia Skała
  saltpans: Warzelnie
  wreckers_cove: Zatoka Wraków
  highcrown: Wysoka Korona
  kingsbridge: Królewski Most
  barley_cross: Żytnie Rozstaje
  bell_abbey: Opactwo
  gallows_hill: Góra Szubieniczna
  thornhall: Cierniowy Dwór
  witch_pool: Wiedźmi Staw
  charcoal_camp: Smolarnia
  old_barrows: Stare Kurhany
  emberhold: Żarogród
  cinder_pass: Spalona Przełęcz
  slag_pit: Żużlowy Dół
  # house-rules/rat-catcher.yaml
  wenna: Wenna Szczurołapka
  flush_out: Wykurzenie
  nest: gniazdo
  rat_swarm: Plaga Szczurów
  # house-rules/three-isles.yaml
  otter_isle: Wydrza Wyspa
  long_isle: Długa Wyspa
  smoke_isle: Dymna Wyspa
  otterby: Wydrzyn
  west_skerry: Zachodni Szkier
  east_skerry: Wschodni Szkier
  longhaven: Długa Przystań
  north_quay: Północne Nabrzeże
  sheep_walk: Owcza Ścieżka
  south_quay: Południowe Nabrzeże
  crater_keep: Warownia w Kraterze
  black_sands: Czarne Piaski
  hot_springs: Gorące Źródła

texts:
  # content/adventures.yaml
  "Its wheel tracks end in the middle of the road.": "Ślady jej kół urywają się na środku drogi."
  "It grinds all night, and nobody brings it grain.": "Miele całą noc, choć nikt nie zwozi mu ziarna."
  "Carry off its hoard one quiet sackful at a time.": "Wynieś jego skarb po cichu, worek po worku."
  "Outdrink their captain, and a further hero joins you.":
    "Przepij ich kapitana, a dołączy do ciebie kolejny bohater."
  "Free the prisoner at the crossroads, and a further hero joins you.":
    "Uwolnij więźnia na rozstajach, a dołączy do ciebie kolejny bohater."
  "Win the lists, and a further hero joins you.": "Zwycięż w szrankach, a dołączy do ciebie kolejny bohater."
  "The finder takes the Barrow Blade.": "Znalazca bierze Ostrze z Kurhanu."
  "Light it again, and the finder takes Ember Mail.": "Rozpal ją na nowo, a znalazca weźmie Żarową Kolczugę."
  "From the next turn on, the finder has {wild_horses.amount} more action.":
    "Od następnej tury znalazca ma o {wild_horses.amount} więcej punktów akcji."
  "Ring it to remove {saints_bell.amount} cultist from every location of its region.":
    "Uderz w niego, a w każdej lokacji jego regionu liczba kultystów spadnie o {saints_bell.amount}."
  "Its books lower every running seal by {drowned_library.amount}, as if by your own action.":
    "Jej księgi obniżają każdą czynną pieczęć o {drowned_library.amount}, jak twoja własna akcja."
  "The hero who fell last returns to life beside the finder, as yours.":
    "Ostatnio poległy bohater wraca do życia obok znalazcy i należy do ciebie."
  "{card} rises from the water": "{card} wynurza się z wody"
  "Until it is torn down, {black_altar.amount} cultist appears here before each of the world's turns.":
    "Dopóki stoi, przed każdą turą świata liczba kultystów rośnie tu o {black_altar.amount}."
  "Until it is closed, {weeping_rift.amount} more location cards bring a cultist after each of the world's turns.":
    "Dopóki jest otwarta, po każdej turze świata dobierz dodatkowe karty lokacji ({weeping_rift.amount}); każda sprowadza kultystę."
  "Until it is stopped, discard {doom_clock.amount} event cards unread before each of the world's turns.":
    "Dopóki chodzi, przed każdą turą świata odrzuć bez czytania karty zdarzeń ({doom_clock.amount})."
  # content/boons.yaml
  "Something that strengthens the hero who holds it.": "Coś, co wzmacnia bohatera, który to ma."
  "How much it adds.": "Ile dodaje."
  "Adds {barrow_blade.bonus} to strength.": "Dodaje {barrow_blade.bonus} do siły."
  "Adds {ember_mail.bonus} to defence.": "Dodaje {ember_mail.bonus} do obrony."
  "Adds its rating to strength.": "Dodaje swoją wartość do siły."
  "Adds its rating to defence.": "Dodaje swoją wartość do obrony."
  # content/events.yaml
  "Draw {whispers.amount} location cards for each player. A cultist appears in each location.":
    "Dobierz karty lokacji, po {whispers.amount} na gracza. W każdej z tych lokacji pojawia się kultysta."
  "Draw a location card. {secret_coven.amount} cultists appear there.":
    "Dobierz kartę lokacji. Liczba kultystów rośnie tam o {secret_coven.amount}."
  "Draw a location card. {dark_pilgrims.amount} cultist appears in every location of its region.":
    "Dobierz kartę lokacji. W każdej lokacji jej regionu liczba kultystów rośnie o {dark_pilgrims.amount}."
  "In every unsealed capital, {rot_at_court.amount} cultist appears.":
    "W każdej niezapieczętowanej stolicy liczba kultystów rośnie o {rot_at_court.amount}."
  "Next to the largest cult outside the seals, {dancing_plague.amount} cultist appears in every location.":
    "W każdej lokacji sąsiadującej z największym kultem poza pieczęciami liczba kultystów rośnie o {dancing_plague.amount}."
  "Beside each of your heroes, {turncoats.amount} cultists appear.":
    "Przy każdym z twoich bohaterów liczba kultystów rośnie o {turncoats.amount}."
  "Every champion gathers {black_banners.amount} cultists.":
    "Przy każdym wybrańcu liczba kultystów rośnie o {black_banners.amount}."
  "Draw a location card. A champion appears there.": "Dobierz kartę lokacji. Pojawia się tam wybraniec."
  "The largest cult outside the seals gives way to a champion.":
    "Największy kult poza pieczęciami ustępuje miejsca wybrańcowi."
  "A champion appears in the unsealed capital whose region has the most cultists.":
    "Wybraniec pojawia się w tej niezapieczętowanej stolicy, której region ma najwięcej kultystów."
  "The champions march, as in the world's turn.": "Wybrańcy maszerują jak w turze świata."
  "Chaos attacks wherever you have a hero, even in a region with no champion.":
    "Chaos atakuje wszędzie, gdzie masz bohatera, nawet w regionie bez wybrańca."
  "Every seal under way goes back to its starting number.":
    "Każda rozpoczęta pieczęć wraca do wartości początkowej."
  "The seal on {land} slips back to {land.seal}": "Pieczęć {land:gen} cofa się do {land.seal}"
  "Every seal under way is lost, unless a hero stands in its capital.":
    "Każda rozpoczęta pieczęć przepada, chyba że w jej stolicy stoi bohater."
  "Nobody tends the seal in {place}, and it fades": "Nikt nie dogląda pieczęci {place:at}, więc ta gaśnie"
  "For each player, discard the top {lost_days.amount} event cards unread.":
    "Odrzuć bez czytania wierzchnie karty zdarzeń, po {lost_days.amount} na gracza."
  "For each sealed region, discard the top {long_winter.amount} event cards unread.":
    "Odrzuć bez czytania wierzchnie karty zdarzeń, po {long_winter.amount} na zapieczętowany region."
  "You lose {slander.amount} points, or all that you have.":
    "Tracisz {slander.amount} PZ albo wszystkie, jeśli masz mniej."
  "Tongues wag, and {player} is left with {player.points}":
    "Języki idą w ruch i {player} ma już tylko {player.points} PZ"
  "Villagers drive up to {torches.amount} cultists out of the largest cult outside the seals. Nobody scores.":
    "Chłopi przepędzają kultystów (najwyżej {torches.amount}) z największego kultu poza pieczęciami. Nikt nie dostaje punktów."
  "The cult in {place} shrinks to {place.cultists}": "Kult {place:at} maleje do {place.cultists}"
  "Each of your heroes may move along one road.": "Każdy z twoich bohaterów może przejść jedną drogą."
  "Where does {h} go?": "Dokąd idzie {h}?"
  "Every running seal drops by {holy_day.amount}.": "Każda czynna pieczęć spada o {holy_day.amount}."
  "The largest cult outside the seals; of equals, the first on the map.":
    "Największy kult poza pieczęciami; przy remisie pierwszy na mapie."
  # content/heroes.yaml
  "A knight who has outlived three kings and one oath.":
    "Rycerz, który przeżył trzech królów i jedną przysięgę."
  "Ride to a neighbouring location that holds enemies, and attack them.":
    "Pojedź do sąsiedniej lokacji, w której są wrogowie, i zaatakuj ich."
  "A scout who knows the paths that the maps leave out.":
    "Zwiadowczyni znająca ścieżki, których nie ma na mapach."
  "Once a turn, go to a location {mira.power} roads away.":
    "Raz na turę przejdź do lokacji oddalonej o {mira.power} (licząc drogi)."
  "A friar whose voice carries across a market square.": "Mnich, którego głos niesie się przez cały rynek."
  "Remove up to {odo.power} cultists from his location.":
    "Usuń z jego lokacji kultystów (najwyżej {odo.power})."
  "Nobody in {actor.location} needs saving": "{actor.location:at} nie ma kogo nawracać"
  "She makes her own arrows and wastes none.": "Sama robi strzały i żadnej nie marnuje."
  "Remove {ysolde.power} cultist from a neighbouring location.":
    "Zmniejsz liczbę kultystów w sąsiedniej lokacji o {ysolde.power}."
  "A mason who builds in stone what others only pray for.":
    "Kamieniarz, który buduje to, o co inni tylko się modlą."
  "Lower the running seal of his region by {corvin.power}, from anywhere in it.":
    "Obniż czynną pieczęć jego regionu o {corvin.power}, z dowolnej lokacji tego regionu."
  "No seal is running in {actor.location.region}": "{actor.location.region:at} nie ma czynnej pieczęci"
  "When she sounds the horn, even strangers fall into line.": "Gdy dmie w róg, nawet obcy stają w szeregu."
  "Bring any player's hero from a neighbouring location to hers.":
    "Sprowadź do niej bohatera dowolnego gracza z sąsiedniej lokacji."
  "No lock has yet been told that it should keep her out.":
    "Żadnemu zamkowi nikt jeszcze nie powiedział, że ma jej nie wpuszczać."
  "Lower the difficulty of an adventure in her location by {tamsin.power}.":
    "Obniż trudność przygody w jej lokacji o {tamsin.power}."
  "He seeks a good death, and keeps being disappointed.": "Szuka dobrej śmierci i wciąż spotyka go zawód."
  "Once a turn, gain {grim.power} strength until the round ends.":
    "Raz na turę zyskaj +{grim.power} do siły do końca rundy."
  "{actor} bites his shield and howls": "{actor} gryzie tarczę i wyje"
  "She leaves as a flock and arrives as a woman.": "Odlatuje jako stado, przybywa jako kobieta."
  "Once a turn, fly to any other capital.": "Raz na turę przeleć do dowolnej innej stolicy."
  "Her shield was once the door of her village's hall.":
    "Jej tarcza była kiedyś drzwiami wiejskiej świetlicy."
  "Once a turn, every hero in her location gains {bruna.power} defence until the round ends.":
    "Raz na turę każdy bohater w jej lokacji zyskuje +{bruna.power} do obrony do końca rundy."
  "{actor} plants her shield in {actor.location}": "{actor} wbija tarczę w ziemię {actor.location:at}"
  "He knows a rude song about every lord of Chaos.": "Zna sprośną piosenkę o każdym władcy Chaosu."
  "Lure a champion from a neighbouring location to his, unless his region is sealed.":
    "Zwab do niego wybrańca z sąsiedniej lokacji, o ile jego region nie jest zapieczętowany."
  "No champion can cross the seal": "Żaden wybraniec nie przekroczy pieczęci"
  "The champion storms after {actor} into {actor.location}":
    "{actor} ściąga rozwścieczonego wybrańca do {actor.location:gen}"
  "Everyone has something to confess.": "Każdy ma coś do wyznania."
  "Once a turn, remove up to {anselm.power} cultists from any location in his region.":
    "Raz na turę usuń kultystów (najwyżej {anselm.power}) z dowolnej lokacji jego regionu."
  "She remembers tomorrow better than yesterday.": "Jutro pamięta lepiej niż wczoraj."
  "Once a turn, look at the top location card, and leave it or put it at the bottom.":
    "Raz na turę podejrzyj wierzchnią kartę lokacji i zostaw ją albo przełóż na spód."
  "Chaos will come to {omen}. Put that card at the bottom?":
    "Chaos nadejdzie do {omen:gen}. Przełożyć tę kartę na spód?"
  "Expelled from the college, along with its east wing.":
    "Wyleciała z kolegium razem z jego wschodnim skrzydłem."
  "Once a turn, roll {ignatia.power} fight dice against the enemies in a neighbouring location.":
    "Raz na turę rzuć kośćmi walki ({ignatia.power}) przeciw wrogom w sąsiedniej lokacji."
  "{actor} rains fire on {target}": "{actor} zsyła ogień na {target:acc}"
  "Whoever saves the world, he decides who is remembered for it.":
    "Ktokolwiek ocali świat, to on zdecyduje, kogo się za to zapamięta."
  "Once a turn, score {lucan.power} points in a region that holds a champion.":
    "Raz na turę zdobądź {lucan.power} PZ w regionie, w którym jest wybraniec."
  "Nothing in {actor.location.region} is worth writing down":
    "{actor.location.region:at} nie ma nic wartego zapisania"
  # content/map.yaml
  "Pine, ice and long nights.": "Sosny, lód i długie noce."
  "Grey harbours where nobody asks what a ship carries.":
    "Szare porty, w których nikt nie pyta, co wiezie statek."
  "The rich heart of the realm, open on every side.": "Bogate serce królestwa, otwarte ze wszystkich stron."
  "A forest older than any crown.": "Las starszy od każdej korony."
  "Mines and forges under a smoking sky.": "Kopalnie i kuźnie pod zadymionym niebem."
  # house-rules/rat-catcher.yaml
  "She knows every sewer in the realm, and who meets there.":
    "Zna każdy kanał w królestwie i wie, kto się tam spotyka."
  "Draw all the cultists of a neighbouring location into hers, unless her region is sealed.":
    "Ściągnij do niej wszystkich kultystów z sąsiedniej lokacji, o ile jej region nie jest zapieczętowany."
  "No cultist can cross the seal": "Żaden kultysta nie przekroczy pieczęci"
  "Beside each hero who stands among cultists, {rat_swarm.amount} more appears.":
    "Przy każdym bohaterze stojącym wśród kultystów ich liczba rośnie o {rat_swarm.amount}."
