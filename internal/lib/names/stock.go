package names

import (
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
)

// More words of the garden, the seasons and the kitchen.
var rarerWords = strings.Fields(`
	Ajiro Akatsuki Akebono Amagumo Amanatsu Amane Amaoto Anmitsu Aosagi Asagi Asatsuyu Asuka Awayuki Aya Ayu Azusa
	Beni Benten Bonbori Buna Byakuya Chaya Chiaki Chiharu Chihiro Chimaki Chitose Chiyo Chochin Daichi Dorayaki
	Ebisu Edamame Ema Emi Enju Enoki Fubako Fumi Fusen Fuyo Genmai Gekko Gyokuro Hagoromo Hajime Hakuba Hakuto Hamanasu
	Haruka Hatsune Hayabusa Hazuki Hiiragi Himari Hiyori Hiyoko Hojicha Homare Honami Honoka Hozuki Hyotan
	Ibara Ichika Ikoi Inari Inori Iroha Isami Itsuki Izayoi Kabosu Kagari Kagero Kagura Kaguya Kaiho Kamome Kanade Kaname
	Kanna Kanoko Kaoru Kasane Kashiwa Kawasemi Kazari Keshi Kinu Kirin Kisaragi Kizuna Kobushi Kohana Koharu Kokage Kokoro
	Komaki Komorebi Konatsu Konomi Konpeito Kotori Koume Koyomi Koyuki Kuchinashi Kujaku Kurara Kureha Kurenai Kuzu
	Magatama Mahoro Makoto Manju Manten Marimo Masago Matsuri Mayumi Mebuki Megumi Mejiro Mikage Mikazuki Mikoto Minato
	Mio Mirai Mirin Misaki Mitsuba Miyabi Miyako Miyuki Mizuho Mizuki Moegi Mokusei Murasaki Musubi Mutsuki Myoga
	Nadeshiko Nagomi Nanami Nanohana Nemu Nire Nobara Nogiku Noriko Nozomi Obana Ochoko Okina Omoto Orihime Origami Oto
	Rakugan Ramune Reika Renka Rikka Rin Ryusei Sae Sagiri Saki Sanae Sayaka Sayo Sayuri Sazanka Seiran Sekirei Sencha
	Senryo Sensu Seseragi Shiden Shigure Shikon Shinonome Shiori Shirabe Shiratama Shizuka Shoma Soba Somen Subaru Sumika
	Suzuka Suzuna Suzuran Tachibana Taiga Taiyaki Takara Tamaki Tamayura Tanabata Tasuki Tobari Toki Tomoshibi Towa
	Tsubasa Tsukimi Tsumugi Tsuta Tsutsuji Uchiwa Ukon Unkai Ushio Utage Utsugi Uzuki Uzura Wakana Wakame Wakatake
	Watage Yae Yamabiko Yamabuki Yamato Yoake Yozora Yuba Yudachi Yukari Yukata Yumeji Yusuge Yuyake Zakuro Zenzai
`)

// Any of the first words joins any of the second, as in Aki-kaze, "autumn wind", and Shira-giku, "white chrysanthemum".
var (
	firstWords = strings.Fields(`
		Aka Aki Ama Ao Asa Awa Aya Beni Chiyo Fuji Fuyu Gin Hama Hana Haru Hatsu Haya Hime Hina Hiro Hoshi Iro Iso Iwa Kawa
		Kaza Kiku Kin Kiri Kiyo Ko Koto Kumo Kuro Mame Matsu Mine Mizu Momo Mori Mura Nagi Nami Natsu Niji Niwa No Oki Sasa
		Sato Sawa Sayo Shima Shio Shira Sora Suzu Taka Take Taki Tama Tani Toyo Tsuki Tsuyu Ume Usu Waka Yama Yoi Yu Yuki Yume
	`)
	secondWords = strings.Fields(`
		akari ame aoi aya bana bue bune dori fuji fumi gasa giku giri gumo hana haru hime hiko hoshi ito kage kaze kawa
		kichi kiri koto kumo mai mame mari maru matsu michi mine mizu mochi momo mori nagi nami ne niji no nuno ori oto
		rin saki sato sawa sode sora suke sumi suzu taki taro tomo tori tsuki tsuru tsuyu uta wata yama yuki yume yuri zuki zuru
	`)
)

// longestPicked is in letters.
const longestPicked = 10

// stock is every name that PickWidely gives, each once.
var stock = sync.OnceValue(func() []string {
	all := slices.Concat(words, rarerWords)
	for _, first := range firstWords {
		for _, second := range secondWords {
			if joinsWell(strings.ToLower(first), second) {
				all = append(all, first+second)
			}
		}
	}
	slices.Sort(all)
	return slices.Compact(all)
})

// joinsWell refuses names that are long, that stutter, or that hold a rude English word.
func joinsWell(first, second string) bool {
	name := first + second
	stutters := first[len(first)-1] == second[0] || strings.HasSuffix(second, first[1:]) || strings.HasSuffix(first, second[:2])
	return len(name) <= longestPicked && !stutters && !strings.Contains(name, "shit") && !strings.Contains(name, "kink")
}

// PickWidely returns one of several thousand pet names. It is for when the one from Pick is taken.
func PickWidely(rng *rand.Rand) string { return stock()[rng.IntN(len(stock()))] }

// Litter gives names that do not repeat, for as long as the stock lasts. The zero value is ready to use.
type Litter struct{ given map[string]bool }

// Name is the wanted name if that is still free, and else another that the seed settles.
func (l *Litter) Name(wanted string, seed uint32) string {
	if l.given == nil || len(l.given) > len(stock())/2 {
		l.given = map[string]bool{}
	}
	rng := rand.New(rand.NewPCG(uint64(seed), 0))
	for l.given[wanted] {
		wanted = PickWidely(rng)
	}
	l.given[wanted] = true
	return wanted
}
