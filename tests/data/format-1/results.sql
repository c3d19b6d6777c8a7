PRAGMA application_id = 1414218057;
PRAGMA user_version = 1;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE runs (
    id INTEGER PRIMARY KEY, started TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    epoch INTEGER NOT NULL, info TEXT NOT NULL);
INSERT INTO runs VALUES(1,'2026-12-25T05:06:54Z',0,'{"anchor":null,"cells":64,"config":"name: cup\ngame: othello\nformat: round-robin\ngames: 6\nseed: 1\nopenings: {random_plies: 4}\nplugin_paths: [lib/faulty]\nplayers:\n  - {name: random, ai: random}\n  - {name: \"alphabeta:depth=2,eval=discs\", ai: alphabeta, params: {depth: 2, eval: discs}}\n  - {name: \"faulty:how=illegal,one_in=3,from_ply=20\", ai: faulty, params: {how: illegal, one_in: 3, from_ply: 20}}\n","config_directory":"/cup","game":"othello","games_per_pair":6,"gauntlet":false,"name":"cup","opening_count":11703240,"openings":"4 random plies","paired":true,"players":[{"ai":"random","digest":"c6dabd5004f7104d8a28be9dfdbc2b4e","excluded":null,"kind":"random","name":"random","node_limit":null,"reproducible":true},{"ai":"alphabeta","digest":"17b36452c1681c2f21eba5f4c2cc8748","excluded":null,"kind":"search","name":"alphabeta:depth=2,eval=discs","node_limit":null,"reproducible":true},{"ai":"faulty","digest":"88d03f471a154425b6b2ae2fc58aad19","excluded":null,"kind":"rule","name":"faulty:how=illegal,one_in=3,from_ply=20","node_limit":null,"reproducible":true}],"seed":1,"sprt":null,"warnings":[]}');
CREATE TABLE executions (run INTEGER PRIMARY KEY REFERENCES runs, info TEXT NOT NULL);
INSERT INTO executions VALUES(1,'{"games_played":18,"games_reused":0,"incidents":[],"machine":"AMD EPYC, 2 cores, AVX2","ranks":1,"seconds":0.074224965,"threads":1,"version":"1.0.0","watched_files":["lib/faulty/libfaulty.so","lib/taikai/ais/librandom.so","lib/taikai/ais/libsearch.so"]}');
CREATE TABLE matches (
    id INTEGER PRIMARY KEY, epoch INTEGER NOT NULL, key TEXT NOT NULL, run INTEGER NOT NULL REFERENCES runs,
    a TEXT NOT NULL, b TEXT NOT NULL, UNIQUE (epoch, key));
INSERT INTO matches VALUES(1,0,'ba466d70a22d98653ea8eef3346e103e',1,'random','alphabeta:depth=2,eval=discs');
INSERT INTO matches VALUES(2,0,'a9d329df1272167bb242672e179d66a3',1,'random','faulty:how=illegal,one_in=3,from_ply=20');
INSERT INTO matches VALUES(3,0,'8d29310d3da971b3256cf9bc668adc0e',1,'alphabeta:depth=2,eval=discs','faulty:how=illegal,one_in=3,from_ply=20');
CREATE TABLE batches (
    id INTEGER PRIMARY KEY, match_id INTEGER NOT NULL REFERENCES matches, first_game INTEGER NOT NULL,
    end_game INTEGER NOT NULL, kept INTEGER NOT NULL, first_points INTEGER NOT NULL, last_points INTEGER NOT NULL,
    fingerprints BLOB,
    ab_first_wins INTEGER, ab_draws INTEGER, ab_second_wins INTEGER,
    ba_first_wins INTEGER, ba_draws INTEGER, ba_second_wins INTEGER,
    pairs_0 INTEGER, pairs_1 INTEGER, pairs_2 INTEGER, pairs_3 INTEGER, pairs_4 INTEGER, plies INTEGER,
    a_timed_moves INTEGER, a_nanoseconds INTEGER, a_timed_nodes INTEGER,
    b_timed_moves INTEGER, b_nanoseconds INTEGER, b_timed_nodes INTEGER);
INSERT INTO batches VALUES(1,1,0,2,2,0,2,X'6dcf2a929980b309',0,0,1,0,0,1,0,0,1,0,0,120,56,2385,0,56,162114,2270);
INSERT INTO batches VALUES(2,1,2,4,2,2,2,X'77fa110887e186d6',1,0,0,0,0,1,0,0,0,0,1,120,56,1878,0,56,133412,1930);
INSERT INTO batches VALUES(3,1,4,6,2,0,0,X'9dfb9067899fbae1',0,0,1,1,0,0,1,0,0,0,0,122,57,1982,0,55,117605,1619);
INSERT INTO batches VALUES(4,2,2,4,2,2,0,X'0dc1a774e11e4bde',1,0,0,1,0,0,0,0,1,0,0,120,56,2002,0,56,6120,0);
INSERT INTO batches VALUES(5,2,1,2,1,2,2,X'e4ebe985',0,0,0,0,0,1,0,0,0,0,0,20,8,112160,0,8,133109,0);
INSERT INTO batches VALUES(6,2,0,1,1,1,1,X'a08439da',0,1,0,0,0,0,0,0,0,0,0,60,28,450896,0,28,446740,0);
INSERT INTO batches VALUES(7,2,4,6,2,2,0,X'101874c7690c84b5',1,0,0,1,0,0,0,0,1,0,0,121,56,2262,0,56,800731,0);
INSERT INTO batches VALUES(8,3,0,1,1,2,2,X'ba3b3a1b',1,0,0,0,0,0,0,0,0,0,0,21,9,36068,385,8,110417,0);
INSERT INTO batches VALUES(9,3,1,2,1,2,2,X'5e3d6a7e',0,0,0,0,0,1,0,0,0,0,0,20,8,32451,361,8,125403,0);
INSERT INTO batches VALUES(10,3,2,4,2,2,2,X'2a9b9902bb47dfef',1,0,0,0,0,1,0,0,0,0,1,82,35,105365,1395,37,412103,0);
INSERT INTO batches VALUES(11,3,4,6,2,2,2,X'fbcf15882751c09f',1,0,0,0,0,1,0,0,0,0,1,77,35,95382,1236,30,341669,0);
CREATE TABLE batch_search (
    batch INTEGER NOT NULL REFERENCES batches, player INTEGER NOT NULL,
    full_tree TEXT NOT NULL, by_ply BLOB, counters TEXT NOT NULL,
    moves INTEGER, nodes INTEGER, cutoffs INTEGER, first_move_cutoffs INTEGER, skipped_moves INTEGER,
    table_hits INTEGER, evaluations INTEGER, playouts INTEGER, depth_moves INTEGER, depth_sum INTEGER,
    log_nodes_sum INTEGER, node_overruns INTEGER, measured_moves INTEGER, estimated_moves INTEGER, visited INTEGER,
    PRIMARY KEY (batch, player)) WITHOUT ROWID;
INSERT INTO batch_search VALUES(1,1,'246',X'dc00780000000000000000011301140131011e013c011a013301120123011f0139012b0120012a014b013e011c012b0167013b013d013901300126013a011601140142012d012b0156013b0167012401510145012a01300125013a012e0127011e0119011a012901100111010c010c011301080108010601030102','{}',56,2270,241,96,1667,0,1860,0,56,112,194227881,0,8,5,273);
INSERT INTO batch_search VALUES(2,1,'18f',X'dc00780000000000000000011d01130117012401230122011a012d01260137014301300135011f0125011a01220129012501220117012e011f0124011801160130013f0122011e012d012e013201480131013a0152013d013f011c0124012801120120010f011b010e0116010e010b010f010b0107010401030102','{}',56,1930,237,127,1644,0,1522,0,56,112,187139706,0,6,4,190);
INSERT INTO batch_search VALUES(3,1,'172',X'dc007a00000000000000000110011701250121011901250127013101160120011e0110011b011f012a01250161012c013a011f01290118012201220126012501390000013a0110012c011601270118011e011e01260110012401180124011f0117010f01090115000001170114010f010a0112010b0108010401050102','{}',55,1619,232,154,1794,0,1222,0,55,110,176124163,0,6,1,162);
INSERT INTO batch_search VALUES(8,0,'92',X'dc002a00000000000000000113000001290000013c000001320000012c000001150000010e000001490000013f','{}',9,385,61,31,327,0,294,0,9,18,32565742,0,2,2,82);
INSERT INTO batch_search VALUES(9,0,'1a',X'dc00280000000000000000000001140000013800000138000001480000011c000001290000012300000135','{}',8,361,53,33,379,0,280,0,8,16,29894519,0,1,0,20);
INSERT INTO batch_search VALUES(10,0,'160',X'dc00760000000000000000011d0112011c011d0126011f0120011d0127011a012c0125014401230132011c013f0000016b000001560000012f000001520000012700000148000001430000012d0000012d000001150000012000000000000001270000010f0000011e00000108000001150000010b00000104','{}',35,1395,196,95,1381,0,1091,0,35,70,122674268,0,4,1,175);
INSERT INTO batch_search VALUES(11,0,'e6',X'dc00720000000000000000011001190118011f01300115013901230116012301420121012e0125011701180128000001330000012c00000120000001140000012a000001320000014a0000014000000130000001520000011f0000012400000118000001190000010b000001090000010700000103','{}',35,1236,173,105,1072,0,943,0,35,70,118514290,0,4,1,158);
CREATE TABLE batch_games (batch INTEGER PRIMARY KEY REFERENCES batches, games BLOB NOT NULL);
INSERT INTO batch_games VALUES(1,X'3c020413222b32290b3b302c251e262a2d2e2f2116142031331209380c11103534031a3a3908191800173e283c3702363d0e061d3f0504010a0f151f070d273c020413222b323312110901102d251d1521350e003d160f1e14061734311a19020529201f082e262c27040a30360c18390b070d2f03282a3c3b373e3a383f');
INSERT INTO batch_games VALUES(2,X'3c000413222a3225262b151d16291a2e0b3b372c342d281f350f3d3c3a1e2711081918120a1033140c02093e2100170407390d0e05203130012f360338063f3c020413222a322915251a212031381d0b3a3b39120a3003262709001911333c14162d2b1e1f0d280106040217350c0e34053d0f362c183e2f3710083f2e07');
INSERT INTO batch_games VALUES(3,X'3d02041a14151213160e2219070d062c18212011090c050a3408010203282a323a10402b29333b353139303c00383625261d1e0b2d1f2e3704173e2f273d0f3f3d00041a1415120a1918222a2b0d29251d1e2627021116170b323b040c090f072d35363f2c341f28372f203d1330050e033a383c2140080131063e392e330010');
INSERT INTO batch_games VALUES(4,X'3c000413222a322d142112311a33201136150a182c0210341d163526083d0925303b1e380c2e0b05043a1701030f06282f0d3c191f29070e3e2b2700393f373c000413222a322115330a2b121d1a0c25311802191e3920293a171f0d262d0f1136352c3b0528100b2e0e343d382f0914072703003c01080430063e16373f');
INSERT INTO batch_games VALUES(5,X'14020413222b322c1d2a141a340d213906160c1231040a');
INSERT INTO batch_games VALUES(6,X'3c010413222b323314150b39341d1e19313b0c0d2c290e3d3a26162d2a0617030a1a38111230270f02212809050108072e1020253c181f35363e3704002f3f');
INSERT INTO batch_games VALUES(7,X'3d00041a1415120c0d0e060a1d2504161e072c130b0511220110081920020326290009181f270f342e352b2a3c2f363d3e2d3b17373f3128333921323a4030383c00041a1415120a092c2b22290c1d252d302e0011333a2f35180e3b083c010d130f062a3736323f2021103916261e02270734280319313d0b043e1705381f');
INSERT INTO batch_games VALUES(8,X'15000413222b323314151d250d0512110900343b06072d35');
INSERT INTO batch_games VALUES(9,X'14020413222b32331219212c1d25201109312d2a0a2627');
INSERT INTO batch_games VALUES(10,X'3e000413222a3229212b203014151a1912110b3a0d031d0e3139020108041617091028182c00382d2e2f0a0525260c40343c0f06353e3b071f27363f333d1e403714020413222a323114150c0338250e1e0407272b120a02');
INSERT INTO batch_games VALUES(11,X'3900041a1415120a222a160d091702130c2506043200263105072c2130271038113335342e1e2d081f010f36373e1d0e19182f3f403a40284003403b1402041a1415122c3435220c042a16212011311310083e');
CREATE TABLE batch_forfeits (
    batch INTEGER PRIMARY KEY REFERENCES batches, kind INTEGER NOT NULL, seat INTEGER NOT NULL,
    hang INTEGER NOT NULL, seed INTEGER NOT NULL, message TEXT NOT NULL, game BLOB NOT NULL);
INSERT INTO batch_forfeits VALUES(5,0,0,0,2866972834049367,'played move number 99, but the legal moves are b1 c1 b2 d2 b3 b4 a5 a6 b6 f6 a7 a8 e8 f8',X'14020413222b322c1d2a141a340d213906160c1231040a');
INSERT INTO batch_forfeits VALUES(8,0,1,0,2220606035787007,'played move number 99, but the legal moves are d2 a3 g3 g4 g5 g7 f8',X'15000413222b323314151d250d0512110900343b06072d35');
INSERT INTO batch_forfeits VALUES(9,0,0,0,200249144440184,'played move number 99, but the legal moves are d2 f3 g3 a4 c4 g4 g6',X'14020413222b32331219212c1d25201109312d2a0a2627');
INSERT INTO batch_forfeits VALUES(10,0,0,0,7259829694505134,'played move number 99, but the legal moves are b1 f1 b3 g3 h3 b4 c4 f4 b5 b6 e6 b8',X'14020413222a323114150c0338250e1e0407272b120a02');
INSERT INTO batch_forfeits VALUES(11,0,0,0,1439003241194156,'played move number 99, but the legal moves are f1 c2 h3 a4 f4 a6 c7',X'1402041a1415122c3435220c042a16212011311310083e');
CREATE TABLE current_players (number INTEGER PRIMARY KEY, name TEXT NOT NULL);
INSERT INTO current_players VALUES(0,'random');
INSERT INTO current_players VALUES(1,'alphabeta:depth=2,eval=discs');
INSERT INTO current_players VALUES(2,'faulty:how=illegal,one_in=3,from_ply=20');
CREATE TABLE current_pairs (
    a INTEGER, b INTEGER, game_limit INTEGER NOT NULL, stop INTEGER NOT NULL, PRIMARY KEY (a, b)) WITHOUT ROWID;
INSERT INTO current_pairs VALUES(0,1,6,0);
INSERT INTO current_pairs VALUES(0,2,6,0);
INSERT INTO current_pairs VALUES(1,2,6,0);
CREATE TABLE current_batches (
    a INTEGER, b INTEGER, first_game INTEGER, batch INTEGER NOT NULL REFERENCES batches,
    shown INTEGER NOT NULL,  -- how many of its kept games this run's keep_games asks for
    PRIMARY KEY (a, b, first_game)) WITHOUT ROWID;
INSERT INTO current_batches VALUES(0,1,0,1,2);
INSERT INTO current_batches VALUES(0,1,2,2,2);
INSERT INTO current_batches VALUES(0,1,4,3,2);
INSERT INTO current_batches VALUES(0,2,0,6,1);
INSERT INTO current_batches VALUES(0,2,1,5,1);
INSERT INTO current_batches VALUES(0,2,2,4,2);
INSERT INTO current_batches VALUES(0,2,4,7,2);
INSERT INTO current_batches VALUES(1,2,0,8,1);
INSERT INTO current_batches VALUES(1,2,1,9,1);
INSERT INTO current_batches VALUES(1,2,2,10,2);
INSERT INTO current_batches VALUES(1,2,4,11,2);
CREATE TABLE current_move_names (code BLOB PRIMARY KEY, name TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO current_move_names VALUES(X'00','a1');
INSERT INTO current_move_names VALUES(X'01','b1');
INSERT INTO current_move_names VALUES(X'02','c1');
INSERT INTO current_move_names VALUES(X'03','d1');
INSERT INTO current_move_names VALUES(X'04','e1');
INSERT INTO current_move_names VALUES(X'05','f1');
INSERT INTO current_move_names VALUES(X'06','g1');
INSERT INTO current_move_names VALUES(X'07','h1');
INSERT INTO current_move_names VALUES(X'08','a2');
INSERT INTO current_move_names VALUES(X'09','b2');
INSERT INTO current_move_names VALUES(X'0a','c2');
INSERT INTO current_move_names VALUES(X'0b','d2');
INSERT INTO current_move_names VALUES(X'0c','e2');
INSERT INTO current_move_names VALUES(X'0d','f2');
INSERT INTO current_move_names VALUES(X'0e','g2');
INSERT INTO current_move_names VALUES(X'0f','h2');
INSERT INTO current_move_names VALUES(X'10','a3');
INSERT INTO current_move_names VALUES(X'11','b3');
INSERT INTO current_move_names VALUES(X'12','c3');
INSERT INTO current_move_names VALUES(X'13','d3');
INSERT INTO current_move_names VALUES(X'14','e3');
INSERT INTO current_move_names VALUES(X'15','f3');
INSERT INTO current_move_names VALUES(X'16','g3');
INSERT INTO current_move_names VALUES(X'17','h3');
INSERT INTO current_move_names VALUES(X'18','a4');
INSERT INTO current_move_names VALUES(X'19','b4');
INSERT INTO current_move_names VALUES(X'1a','c4');
INSERT INTO current_move_names VALUES(X'1b','d4');
INSERT INTO current_move_names VALUES(X'1c','e4');
INSERT INTO current_move_names VALUES(X'1d','f4');
INSERT INTO current_move_names VALUES(X'1e','g4');
INSERT INTO current_move_names VALUES(X'1f','h4');
INSERT INTO current_move_names VALUES(X'20','a5');
INSERT INTO current_move_names VALUES(X'21','b5');
INSERT INTO current_move_names VALUES(X'22','c5');
INSERT INTO current_move_names VALUES(X'23','d5');
INSERT INTO current_move_names VALUES(X'24','e5');
INSERT INTO current_move_names VALUES(X'25','f5');
INSERT INTO current_move_names VALUES(X'26','g5');
INSERT INTO current_move_names VALUES(X'27','h5');
INSERT INTO current_move_names VALUES(X'28','a6');
INSERT INTO current_move_names VALUES(X'29','b6');
INSERT INTO current_move_names VALUES(X'2a','c6');
INSERT INTO current_move_names VALUES(X'2b','d6');
INSERT INTO current_move_names VALUES(X'2c','e6');
INSERT INTO current_move_names VALUES(X'2d','f6');
INSERT INTO current_move_names VALUES(X'2e','g6');
INSERT INTO current_move_names VALUES(X'2f','h6');
INSERT INTO current_move_names VALUES(X'30','a7');
INSERT INTO current_move_names VALUES(X'31','b7');
INSERT INTO current_move_names VALUES(X'32','c7');
INSERT INTO current_move_names VALUES(X'33','d7');
INSERT INTO current_move_names VALUES(X'34','e7');
INSERT INTO current_move_names VALUES(X'35','f7');
INSERT INTO current_move_names VALUES(X'36','g7');
INSERT INTO current_move_names VALUES(X'37','h7');
INSERT INTO current_move_names VALUES(X'38','a8');
INSERT INTO current_move_names VALUES(X'39','b8');
INSERT INTO current_move_names VALUES(X'3a','c8');
INSERT INTO current_move_names VALUES(X'3b','d8');
INSERT INTO current_move_names VALUES(X'3c','e8');
INSERT INTO current_move_names VALUES(X'3d','f8');
INSERT INTO current_move_names VALUES(X'3e','g8');
INSERT INTO current_move_names VALUES(X'3f','h8');
INSERT INTO current_move_names VALUES(X'40','pass');
CREATE TABLE byte_values (code BLOB PRIMARY KEY, value INTEGER NOT NULL) WITHOUT ROWID;
INSERT INTO byte_values VALUES(X'00',0);
INSERT INTO byte_values VALUES(X'01',1);
INSERT INTO byte_values VALUES(X'02',2);
INSERT INTO byte_values VALUES(X'03',3);
INSERT INTO byte_values VALUES(X'04',4);
INSERT INTO byte_values VALUES(X'05',5);
INSERT INTO byte_values VALUES(X'06',6);
INSERT INTO byte_values VALUES(X'07',7);
INSERT INTO byte_values VALUES(X'08',8);
INSERT INTO byte_values VALUES(X'09',9);
INSERT INTO byte_values VALUES(X'0a',10);
INSERT INTO byte_values VALUES(X'0b',11);
INSERT INTO byte_values VALUES(X'0c',12);
INSERT INTO byte_values VALUES(X'0d',13);
INSERT INTO byte_values VALUES(X'0e',14);
INSERT INTO byte_values VALUES(X'0f',15);
INSERT INTO byte_values VALUES(X'10',16);
INSERT INTO byte_values VALUES(X'11',17);
INSERT INTO byte_values VALUES(X'12',18);
INSERT INTO byte_values VALUES(X'13',19);
INSERT INTO byte_values VALUES(X'14',20);
INSERT INTO byte_values VALUES(X'15',21);
INSERT INTO byte_values VALUES(X'16',22);
INSERT INTO byte_values VALUES(X'17',23);
INSERT INTO byte_values VALUES(X'18',24);
INSERT INTO byte_values VALUES(X'19',25);
INSERT INTO byte_values VALUES(X'1a',26);
INSERT INTO byte_values VALUES(X'1b',27);
INSERT INTO byte_values VALUES(X'1c',28);
INSERT INTO byte_values VALUES(X'1d',29);
INSERT INTO byte_values VALUES(X'1e',30);
INSERT INTO byte_values VALUES(X'1f',31);
INSERT INTO byte_values VALUES(X'20',32);
INSERT INTO byte_values VALUES(X'21',33);
INSERT INTO byte_values VALUES(X'22',34);
INSERT INTO byte_values VALUES(X'23',35);
INSERT INTO byte_values VALUES(X'24',36);
INSERT INTO byte_values VALUES(X'25',37);
INSERT INTO byte_values VALUES(X'26',38);
INSERT INTO byte_values VALUES(X'27',39);
INSERT INTO byte_values VALUES(X'28',40);
INSERT INTO byte_values VALUES(X'29',41);
INSERT INTO byte_values VALUES(X'2a',42);
INSERT INTO byte_values VALUES(X'2b',43);
INSERT INTO byte_values VALUES(X'2c',44);
INSERT INTO byte_values VALUES(X'2d',45);
INSERT INTO byte_values VALUES(X'2e',46);
INSERT INTO byte_values VALUES(X'2f',47);
INSERT INTO byte_values VALUES(X'30',48);
INSERT INTO byte_values VALUES(X'31',49);
INSERT INTO byte_values VALUES(X'32',50);
INSERT INTO byte_values VALUES(X'33',51);
INSERT INTO byte_values VALUES(X'34',52);
INSERT INTO byte_values VALUES(X'35',53);
INSERT INTO byte_values VALUES(X'36',54);
INSERT INTO byte_values VALUES(X'37',55);
INSERT INTO byte_values VALUES(X'38',56);
INSERT INTO byte_values VALUES(X'39',57);
INSERT INTO byte_values VALUES(X'3a',58);
INSERT INTO byte_values VALUES(X'3b',59);
INSERT INTO byte_values VALUES(X'3c',60);
INSERT INTO byte_values VALUES(X'3d',61);
INSERT INTO byte_values VALUES(X'3e',62);
INSERT INTO byte_values VALUES(X'3f',63);
INSERT INTO byte_values VALUES(X'40',64);
INSERT INTO byte_values VALUES(X'41',65);
INSERT INTO byte_values VALUES(X'42',66);
INSERT INTO byte_values VALUES(X'43',67);
INSERT INTO byte_values VALUES(X'44',68);
INSERT INTO byte_values VALUES(X'45',69);
INSERT INTO byte_values VALUES(X'46',70);
INSERT INTO byte_values VALUES(X'47',71);
INSERT INTO byte_values VALUES(X'48',72);
INSERT INTO byte_values VALUES(X'49',73);
INSERT INTO byte_values VALUES(X'4a',74);
INSERT INTO byte_values VALUES(X'4b',75);
INSERT INTO byte_values VALUES(X'4c',76);
INSERT INTO byte_values VALUES(X'4d',77);
INSERT INTO byte_values VALUES(X'4e',78);
INSERT INTO byte_values VALUES(X'4f',79);
INSERT INTO byte_values VALUES(X'50',80);
INSERT INTO byte_values VALUES(X'51',81);
INSERT INTO byte_values VALUES(X'52',82);
INSERT INTO byte_values VALUES(X'53',83);
INSERT INTO byte_values VALUES(X'54',84);
INSERT INTO byte_values VALUES(X'55',85);
INSERT INTO byte_values VALUES(X'56',86);
INSERT INTO byte_values VALUES(X'57',87);
INSERT INTO byte_values VALUES(X'58',88);
INSERT INTO byte_values VALUES(X'59',89);
INSERT INTO byte_values VALUES(X'5a',90);
INSERT INTO byte_values VALUES(X'5b',91);
INSERT INTO byte_values VALUES(X'5c',92);
INSERT INTO byte_values VALUES(X'5d',93);
INSERT INTO byte_values VALUES(X'5e',94);
INSERT INTO byte_values VALUES(X'5f',95);
INSERT INTO byte_values VALUES(X'60',96);
INSERT INTO byte_values VALUES(X'61',97);
INSERT INTO byte_values VALUES(X'62',98);
INSERT INTO byte_values VALUES(X'63',99);
INSERT INTO byte_values VALUES(X'64',100);
INSERT INTO byte_values VALUES(X'65',101);
INSERT INTO byte_values VALUES(X'66',102);
INSERT INTO byte_values VALUES(X'67',103);
INSERT INTO byte_values VALUES(X'68',104);
INSERT INTO byte_values VALUES(X'69',105);
INSERT INTO byte_values VALUES(X'6a',106);
INSERT INTO byte_values VALUES(X'6b',107);
INSERT INTO byte_values VALUES(X'6c',108);
INSERT INTO byte_values VALUES(X'6d',109);
INSERT INTO byte_values VALUES(X'6e',110);
INSERT INTO byte_values VALUES(X'6f',111);
INSERT INTO byte_values VALUES(X'70',112);
INSERT INTO byte_values VALUES(X'71',113);
INSERT INTO byte_values VALUES(X'72',114);
INSERT INTO byte_values VALUES(X'73',115);
INSERT INTO byte_values VALUES(X'74',116);
INSERT INTO byte_values VALUES(X'75',117);
INSERT INTO byte_values VALUES(X'76',118);
INSERT INTO byte_values VALUES(X'77',119);
INSERT INTO byte_values VALUES(X'78',120);
INSERT INTO byte_values VALUES(X'79',121);
INSERT INTO byte_values VALUES(X'7a',122);
INSERT INTO byte_values VALUES(X'7b',123);
INSERT INTO byte_values VALUES(X'7c',124);
INSERT INTO byte_values VALUES(X'7d',125);
INSERT INTO byte_values VALUES(X'7e',126);
INSERT INTO byte_values VALUES(X'7f',127);
INSERT INTO byte_values VALUES(X'80',128);
INSERT INTO byte_values VALUES(X'81',129);
INSERT INTO byte_values VALUES(X'82',130);
INSERT INTO byte_values VALUES(X'83',131);
INSERT INTO byte_values VALUES(X'84',132);
INSERT INTO byte_values VALUES(X'85',133);
INSERT INTO byte_values VALUES(X'86',134);
INSERT INTO byte_values VALUES(X'87',135);
INSERT INTO byte_values VALUES(X'88',136);
INSERT INTO byte_values VALUES(X'89',137);
INSERT INTO byte_values VALUES(X'8a',138);
INSERT INTO byte_values VALUES(X'8b',139);
INSERT INTO byte_values VALUES(X'8c',140);
INSERT INTO byte_values VALUES(X'8d',141);
INSERT INTO byte_values VALUES(X'8e',142);
INSERT INTO byte_values VALUES(X'8f',143);
INSERT INTO byte_values VALUES(X'90',144);
INSERT INTO byte_values VALUES(X'91',145);
INSERT INTO byte_values VALUES(X'92',146);
INSERT INTO byte_values VALUES(X'93',147);
INSERT INTO byte_values VALUES(X'94',148);
INSERT INTO byte_values VALUES(X'95',149);
INSERT INTO byte_values VALUES(X'96',150);
INSERT INTO byte_values VALUES(X'97',151);
INSERT INTO byte_values VALUES(X'98',152);
INSERT INTO byte_values VALUES(X'99',153);
INSERT INTO byte_values VALUES(X'9a',154);
INSERT INTO byte_values VALUES(X'9b',155);
INSERT INTO byte_values VALUES(X'9c',156);
INSERT INTO byte_values VALUES(X'9d',157);
INSERT INTO byte_values VALUES(X'9e',158);
INSERT INTO byte_values VALUES(X'9f',159);
INSERT INTO byte_values VALUES(X'a0',160);
INSERT INTO byte_values VALUES(X'a1',161);
INSERT INTO byte_values VALUES(X'a2',162);
INSERT INTO byte_values VALUES(X'a3',163);
INSERT INTO byte_values VALUES(X'a4',164);
INSERT INTO byte_values VALUES(X'a5',165);
INSERT INTO byte_values VALUES(X'a6',166);
INSERT INTO byte_values VALUES(X'a7',167);
INSERT INTO byte_values VALUES(X'a8',168);
INSERT INTO byte_values VALUES(X'a9',169);
INSERT INTO byte_values VALUES(X'aa',170);
INSERT INTO byte_values VALUES(X'ab',171);
INSERT INTO byte_values VALUES(X'ac',172);
INSERT INTO byte_values VALUES(X'ad',173);
INSERT INTO byte_values VALUES(X'ae',174);
INSERT INTO byte_values VALUES(X'af',175);
INSERT INTO byte_values VALUES(X'b0',176);
INSERT INTO byte_values VALUES(X'b1',177);
INSERT INTO byte_values VALUES(X'b2',178);
INSERT INTO byte_values VALUES(X'b3',179);
INSERT INTO byte_values VALUES(X'b4',180);
INSERT INTO byte_values VALUES(X'b5',181);
INSERT INTO byte_values VALUES(X'b6',182);
INSERT INTO byte_values VALUES(X'b7',183);
INSERT INTO byte_values VALUES(X'b8',184);
INSERT INTO byte_values VALUES(X'b9',185);
INSERT INTO byte_values VALUES(X'ba',186);
INSERT INTO byte_values VALUES(X'bb',187);
INSERT INTO byte_values VALUES(X'bc',188);
INSERT INTO byte_values VALUES(X'bd',189);
INSERT INTO byte_values VALUES(X'be',190);
INSERT INTO byte_values VALUES(X'bf',191);
INSERT INTO byte_values VALUES(X'c0',192);
INSERT INTO byte_values VALUES(X'c1',193);
INSERT INTO byte_values VALUES(X'c2',194);
INSERT INTO byte_values VALUES(X'c3',195);
INSERT INTO byte_values VALUES(X'c4',196);
INSERT INTO byte_values VALUES(X'c5',197);
INSERT INTO byte_values VALUES(X'c6',198);
INSERT INTO byte_values VALUES(X'c7',199);
INSERT INTO byte_values VALUES(X'c8',200);
INSERT INTO byte_values VALUES(X'c9',201);
INSERT INTO byte_values VALUES(X'ca',202);
INSERT INTO byte_values VALUES(X'cb',203);
INSERT INTO byte_values VALUES(X'cc',204);
INSERT INTO byte_values VALUES(X'cd',205);
INSERT INTO byte_values VALUES(X'ce',206);
INSERT INTO byte_values VALUES(X'cf',207);
INSERT INTO byte_values VALUES(X'd0',208);
INSERT INTO byte_values VALUES(X'd1',209);
INSERT INTO byte_values VALUES(X'd2',210);
INSERT INTO byte_values VALUES(X'd3',211);
INSERT INTO byte_values VALUES(X'd4',212);
INSERT INTO byte_values VALUES(X'd5',213);
INSERT INTO byte_values VALUES(X'd6',214);
INSERT INTO byte_values VALUES(X'd7',215);
INSERT INTO byte_values VALUES(X'd8',216);
INSERT INTO byte_values VALUES(X'd9',217);
INSERT INTO byte_values VALUES(X'da',218);
INSERT INTO byte_values VALUES(X'db',219);
INSERT INTO byte_values VALUES(X'dc',220);
INSERT INTO byte_values VALUES(X'dd',221);
INSERT INTO byte_values VALUES(X'de',222);
INSERT INTO byte_values VALUES(X'df',223);
INSERT INTO byte_values VALUES(X'e0',224);
INSERT INTO byte_values VALUES(X'e1',225);
INSERT INTO byte_values VALUES(X'e2',226);
INSERT INTO byte_values VALUES(X'e3',227);
INSERT INTO byte_values VALUES(X'e4',228);
INSERT INTO byte_values VALUES(X'e5',229);
INSERT INTO byte_values VALUES(X'e6',230);
INSERT INTO byte_values VALUES(X'e7',231);
INSERT INTO byte_values VALUES(X'e8',232);
INSERT INTO byte_values VALUES(X'e9',233);
INSERT INTO byte_values VALUES(X'ea',234);
INSERT INTO byte_values VALUES(X'eb',235);
INSERT INTO byte_values VALUES(X'ec',236);
INSERT INTO byte_values VALUES(X'ed',237);
INSERT INTO byte_values VALUES(X'ee',238);
INSERT INTO byte_values VALUES(X'ef',239);
INSERT INTO byte_values VALUES(X'f0',240);
INSERT INTO byte_values VALUES(X'f1',241);
INSERT INTO byte_values VALUES(X'f2',242);
INSERT INTO byte_values VALUES(X'f3',243);
INSERT INTO byte_values VALUES(X'f4',244);
INSERT INTO byte_values VALUES(X'f5',245);
INSERT INTO byte_values VALUES(X'f6',246);
INSERT INTO byte_values VALUES(X'f7',247);
INSERT INTO byte_values VALUES(X'f8',248);
INSERT INTO byte_values VALUES(X'f9',249);
INSERT INTO byte_values VALUES(X'fa',250);
INSERT INTO byte_values VALUES(X'fb',251);
INSERT INTO byte_values VALUES(X'fc',252);
INSERT INTO byte_values VALUES(X'fd',253);
INSERT INTO byte_values VALUES(X'fe',254);
INSERT INTO byte_values VALUES(X'ff',255);
CREATE INDEX batches_by_match ON batches (match_id, first_game);
CREATE VIEW counted_batches AS
SELECT x.name AS a, y.name AS b, shown, batches.*
FROM current_batches c JOIN current_pairs p USING (a, b)
JOIN batches ON batches.id = c.batch AND end_game <= game_limit
JOIN current_players x ON x.number = c.a JOIN current_players y ON y.number = c.b;
CREATE VIEW pairings (first, second, first_wins, draws, second_wins) AS
SELECT a, b, sum(ab_first_wins), sum(ab_draws), sum(ab_second_wins) FROM counted_batches GROUP BY a, b
UNION ALL
SELECT b, a, sum(ba_first_wins), sum(ba_draws), sum(ba_second_wins) FROM counted_batches GROUP BY a, b;
CREATE VIEW standings AS
SELECT player, sum(w + d + l) AS games, sum(w) AS wins, sum(d) AS draws, sum(l) AS losses,
       sum(w + d / 2.0) / sum(w + d + l) AS score
FROM (SELECT first AS player, first_wins AS w, draws AS d, second_wins AS l FROM pairings
      UNION ALL SELECT second, second_wins, draws, first_wins FROM pairings)
GROUP BY player ORDER BY score DESC, player;
CREATE VIEW search AS
SELECT iif(s.player = 0, a, b) AS player, sum(moves) AS moves, sum(nodes) AS nodes, sum(cutoffs) AS cutoffs,
       sum(first_move_cutoffs) AS first_move_cutoffs, sum(skipped_moves) AS skipped_moves,
       sum(table_hits) AS table_hits, sum(evaluations) AS evaluations, sum(playouts) AS playouts
FROM counted_batches JOIN batch_search s ON s.batch = id GROUP BY 1;
CREATE VIEW forfeits AS
SELECT iif(end_game % 2, a, b) AS first, iif(end_game % 2, b, a) AS second, end_game - 1 AS game_index,
       iif((end_game + seat) % 2, a, b) AS player,
       CASE kind WHEN 0 THEN 'illegal' WHEN 1 THEN 'timeout' WHEN 2 THEN 'crash' ELSE 'error' END AS reason,
       seed, message
FROM counted_batches JOIN batch_forfeits ON batch = id;
CREATE VIEW games AS
WITH RECURSIVE
board (size) AS (SELECT json_extract(info, '$.cells') + 1 FROM runs ORDER BY id DESC LIMIT 1),
packed (batch, game_index, last_index, at) AS (
    SELECT id, first_game, first_game + shown - 1, 1 FROM counted_batches WHERE shown > 0
    UNION ALL
    SELECT packed.batch, game_index + 1, last_index, at + 3 + plies.value + flags.value / 4 * size
    FROM packed CROSS JOIN batch_games g ON g.batch = packed.batch CROSS JOIN board
    CROSS JOIN byte_values plies ON plies.code = substr(games, at, 1)
    CROSS JOIN byte_values flags ON flags.code = substr(games, at + 1, 1)
    WHERE game_index < last_index),
one (batch, game_index, bytes) AS MATERIALIZED (
    SELECT batch, game_index, substr(games, at, 3 + size + (SELECT value FROM byte_values WHERE code = substr(games, at, 1)))
    FROM packed CROSS JOIN batch_games USING (batch) CROSS JOIN board
    UNION ALL
    SELECT id, end_game - 1, game FROM counted_batches JOIN batch_forfeits ON batch = id
    WHERE first_game + shown < end_game)
SELECT iif(game_index % 2, m.b, m.a) AS first, iif(game_index % 2, m.a, m.b) AS second, game_index,
       CASE flags.value % 4 WHEN 0 THEN 'first' WHEN 1 THEN 'draw' ELSE 'second' END AS result,
       plies.value AS plies, opening.value AS opening_plies,
       iif(flags.value / 4, CAST(substr(bytes, 4, size) AS TEXT), NULL) AS board,
       (SELECT group_concat(name, ' ') FROM (
            SELECT name FROM byte_values ply
            CROSS JOIN current_move_names n ON n.code = substr(bytes, 4 + flags.value / 4 * size + ply.value, 1)
            WHERE ply.code < plies.code ORDER BY ply.code)) AS moves
FROM one CROSS JOIN batches ON batches.id = one.batch CROSS JOIN matches m ON m.id = match_id CROSS JOIN board
CROSS JOIN byte_values plies ON plies.code = substr(bytes, 1, 1)
CROSS JOIN byte_values flags ON flags.code = substr(bytes, 2, 1)
CROSS JOIN byte_values opening ON opening.code = substr(bytes, 3, 1);
COMMIT;
